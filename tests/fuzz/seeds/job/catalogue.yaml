fish: stockfish
dev: &a {command: ./dev, args: [-u], protocol: uci, options: {Hash: 1}, dir: d, env: {A: b}}
same: *a
