# An engine file with which to time the flipello case of specialists.yaml beside Edax.
# Edax reads no FEN, so the position goes as a comment, and only the start can be counted.
format: 1
command: edax -n 1 -book-usage off
protocol: plain
plays: [flipello]
position: "# {fen}"
perft: {send: "perft {depth}", total: "{depth}, {count}, ...", last_line: "Total ..."}
