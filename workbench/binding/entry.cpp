// The one function that the page calls.

#include <map>
#include <new>

#include "workbench/binding/requests.hpp"

namespace legwork::workbench {
namespace {

std::string text_of(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json reply_to(const char* text, const Report& report) {
    static const std::map<std::string, Handler*> handlers{
        {"games", list_games},       {"decode", decode_file},
        {"copyRules", copy_rules},   {"check", check_file},
        {"view", view_position},     {"explain", explain_move},
        {"edit", edit_position},     {"count", count_moves},
        {"compare", compare_divide}, {"statistics", count_statistics},
        {"makeSuite", make_suite},   {"runSuite", run_suite}};
    try {
        const Json message = Json::parse(text);
        return {{"reply", handlers.at(message.at("kind"))(message.at("request"), report)}};
    } catch (const std::bad_alloc&) {
        return {{"error", "this needs more memory than the page has"}};
    } catch (const std::exception& error) {
        return {{"error", error.what()}};
    }
}

}  // namespace

/// Takes a request as JSON, and calls `send` with any reports, and last with the reply or an error.
extern "C" void legwork_answer(const char* request, void (*send)(const char* message)) {
    const Report report = [&](const Json& part) { send(text_of({{"report", part}}).c_str()); };
    send(text_of(reply_to(request, report)).c_str());
}

}  // namespace legwork::workbench
