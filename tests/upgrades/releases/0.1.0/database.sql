COPY arbiter_data.books (id, hash, opening_count) FROM stdin;
1	\\x3b985bb52ae3ea0972fb006c91df6b04627c76e5680e2eb4844dcba8f2037a7e	2
\.
COPY arbiter_data.runs (id, token, name, kind, game, seed, tags, job, book_id, plan_version, bots_version, state, message, local, priority, epoch, owner, items_planned, stored_items, games_planned, games_stored, llr, sprt_decision, created_at, started_at, finished_at) FROM stdin;
9	352868237806401502	imported	import	chess	\N	{}	{"files":["/inputs/imported.pgn"],"games":1,"skipped":0,"broken_files":0,"unfinished":0,"against_self":0,"pairs":0,"players":2,"unrated":2}	\N	0	0	finished	\N	t	0	0	\N	1	{1,1}	1	1	\N	\N	2026-12-25 17:41:23.414817+00	2026-12-25 17:41:23.414817+00	2026-12-25 17:41:23.433234+00
1	8680507029623993228	tournament	tournament	chess	1	{"release": "0.1.0"}	{"name":"tournament","kind":"tournament","game":"chess","seed":1,"games":12,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"},{"name":"medium","bot":"medium","depth":1}],"openings":{"file":"/inputs/book.pgn","order":"random"},"adjudication":{"max_plies":12}}	1	1	1	finished	\N	f	0	1	host-1	12	{1,12}	12	12	\N	\N	2026-12-25 17:41:19.538359+00	2026-12-25 17:41:19.575356+00	2026-12-25 17:41:19.617733+00
4	1151240079377599755	simulation	simulation	othello	4	{"release": "0.1.0"}	{"name":"simulation","kind":"simulation","game":"othello","seed":4,"trees":[{"file":"/inputs/othello-tree.json","id":"tiger","color":"black","named":true,"defense_ids":["diagonal"]}],"modes":["never-deviate","hybrid","specific-defense"],"defenses":"all","deviation_probability":[0.9],"games":2,"opponent":{"name":"opponent","bot":"easy"},"learner":{"name":"learner","bot":"easy","off_book":0.0},"analyst":{"name":"analyst","bot":"medium","depth":1},"on_transposition":"decline","plies_after_book":2,"adjudication":{},"annex":{"sha256":"81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7","size":286}}	\N	1	1	finished	\N	f	0	1	host-1	6	{1,6}	6	6	\N	\N	2026-12-25 17:41:20.548952+00	2026-12-25 17:41:20.590437+00	2026-12-25 17:41:20.623101+00
18	6320999625135333707	play-chess	play	chess	\N	{}	{}	\N	0	0	finished	\N	t	0	0	\N	1	{1,1}	1	1	\N	\N	2026-12-25 17:41:27.969022+00	2026-12-25 17:41:27.969022+00	2026-12-25 17:41:27.978665+00
2	1122921142840580462	sprt	tournament	chess960	2	{"release": "0.1.0"}	{"name":"sprt","kind":"tournament","game":"chess960","seed":2,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"medium","bot":"medium","depth":1},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{"resign":{"score":200,"moves":1,"two_sided":false},"max_plies":16},"sprt":{"elo0":0.0,"elo1":50.0,"alpha":0.05,"beta":0.05,"model":"normalized"}}	\N	1	1	finished	\N	f	0	1	host-1	4	{1,4}	4	4	-0.07674670910031973	\N	2026-12-25 17:41:19.722431+00	2026-12-25 17:41:19.768066+00	2026-12-25 17:41:19.790789+00
3	2969865602224036670	othello	tournament	othello	3	{"release": "0.1.0"}	{"name":"othello","kind":"tournament","game":"othello","seed":3,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{}}	\N	1	1	finished	\N	f	0	1	host-1	4	{1,4}	4	4	\N	\N	2026-12-25 17:41:20.104302+00	2026-12-25 17:41:20.148229+00	2026-12-25 17:41:20.279769+00
5	1506474213947243030	whatif	whatif	chess	7	{"release": "0.1.0"}	{"name":"whatif","kind":"whatif","game":"chess","seed":7,"position":"8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1","moves":["c8=Q","c8=R"],"games":2,"player":{"name":"medium","bot":"medium","depth":2},"variety":{"plies":8,"tolerance":20},"adjudication":{"max_plies":12}}	\N	1	1	finished	\N	f	0	1	host-1	4	{1,4}	4	4	\N	\N	2026-12-25 17:41:20.888163+00	2026-12-25 17:41:20.922931+00	2026-12-25 17:41:20.959286+00
6	8554536314474982455	engine	tournament	chess	8	{"release": "0.1.0"}	{"name":"engine","kind":"tournament","game":"chess","seed":8,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"random","bot":"random"},{"name":"illegal.sh","command":"/inputs/illegal.sh","protocol":"uci","ship":true,"shipped":[{"name":"illegal.sh","sha256":"3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495","size":351}],"repeatable":true,"nodes":1}],"openings":"none","adjudication":{}}	\N	1	1	finished	\N	f	0	1	host-1	4	{1,4}	4	4	\N	\N	2026-12-25 17:41:21.224599+00	2026-12-25 17:41:21.241025+00	2026-12-25 17:41:21.362977+00
7	3107536006817651798	sweep	sweep	chess	5	{"release": "0.1.0"}	{"name":"sweep","kind":"sweep","game":"chess","seed":5,"games":2,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{"max_plies":12},"concurrency":["1","2"],"workers":"all","repeats":1}	\N	1	1	finished	\N	f	0	1	host-1	4	{1,4}	4	4	\N	\N	2026-12-25 17:41:21.667158+00	2026-12-25 17:41:21.677249+00	2026-12-25 17:41:22.863942+00
8	7554857218371311013	validation	validation	chess	6	{"release": "0.1.0"}	{"name":"validation","kind":"validation","game":"chess","seed":6,"trees":[{"file":"/inputs/chess-tree.json","id":"open-games","color":"white","named":true,"defense_ids":["french"]}],"analyst":{"name":"medium","bot":"medium","depth":2},"blunder_cp":150,"decided_cp":500,"sides":"learner","fail_on":[],"ignore":[],"playouts":{"games":2,"player":{"name":"easy","bot":"easy"}},"adjudication":{"max_plies":12},"counts":{"positions":9,"leaves":3},"annex":{"sha256":"6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd","size":300}}	\N	1	1	finished	\N	f	0	1	host-1	15	{1,15}	6	6	\N	\N	2026-12-25 17:41:23.080658+00	2026-12-25 17:41:23.117386+00	2026-12-25 17:41:23.164516+00
10	2381545849574806395	tournament-unfinished	tournament	chess	1	{}	{"name":"tournament-unfinished","kind":"tournament","game":"chess","seed":1,"games":12,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"},{"name":"medium","bot":"medium","depth":1}],"openings":{"file":"/inputs/book.pgn","order":"random"},"adjudication":{"max_plies":12}}	1	1	1	queued	\N	f	0	2	host-1	12	{1,6}	12	6	\N	\N	2026-12-25 17:41:23.603098+00	2026-12-25 17:41:23.612323+00	\N
16	4941545469278498196	sweep-unfinished	sweep	chess	5	{}	{"name":"sweep-unfinished","kind":"sweep","game":"chess","seed":5,"games":2,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{"max_plies":12},"concurrency":["1","2"],"workers":"all","repeats":1}	\N	1	1	paused	\N	f	0	1	host-1	4	{1,2}	4	2	\N	\N	2026-12-25 17:41:25.049135+00	2026-12-25 17:41:25.072522+00	\N
11	3644969351257565183	sprt-unfinished	tournament	chess960	2	{}	{"name":"sprt-unfinished","kind":"tournament","game":"chess960","seed":2,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"medium","bot":"medium","depth":1},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{"resign":{"score":200,"moves":1,"two_sided":false},"max_plies":16},"sprt":{"elo0":0.0,"elo1":50.0,"alpha":0.05,"beta":0.05,"model":"normalized"}}	\N	1	1	queued	\N	f	0	2	host-1	4	{1,2}	4	2	-0.03687070378847354	\N	2026-12-25 17:41:23.718971+00	2026-12-25 17:41:23.725292+00	\N
17	6820647543018273820	validation-unfinished	validation	chess	6	{}	{"name":"validation-unfinished","kind":"validation","game":"chess","seed":6,"trees":[{"file":"/inputs/chess-tree.json","id":"open-games","color":"white","named":true,"defense_ids":["french"]}],"analyst":{"name":"medium","bot":"medium","depth":2},"blunder_cp":150,"decided_cp":500,"sides":"learner","fail_on":[],"ignore":[],"playouts":{"games":2,"player":{"name":"easy","bot":"easy"}},"adjudication":{"max_plies":12},"counts":{"positions":9,"leaves":3},"annex":{"sha256":"6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd","size":300}}	\N	1	1	paused	\N	f	0	1	host-1	15	{1,9}	6	0	\N	\N	2026-12-25 17:41:26.620225+00	2026-12-25 17:41:26.671294+00	\N
12	3193697998016984114	othello-unfinished	tournament	othello	3	{}	{"name":"othello-unfinished","kind":"tournament","game":"othello","seed":3,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"easy","bot":"easy"},{"name":"random","bot":"random"}],"openings":{"random_plies":8},"adjudication":{}}	\N	1	1	queued	\N	f	0	2	host-1	4	{1,2}	4	2	\N	\N	2026-12-25 17:41:23.882973+00	2026-12-25 17:41:23.897617+00	\N
13	2514932451346763052	simulation-unfinished	simulation	othello	4	{}	{"name":"simulation-unfinished","kind":"simulation","game":"othello","seed":4,"trees":[{"file":"/inputs/othello-tree.json","id":"tiger","color":"black","named":true,"defense_ids":["diagonal"]}],"modes":["never-deviate","hybrid","specific-defense"],"defenses":"all","deviation_probability":[0.9],"games":2,"opponent":{"name":"opponent","bot":"easy"},"learner":{"name":"learner","bot":"easy","off_book":0.0},"analyst":{"name":"analyst","bot":"medium","depth":1},"on_transposition":"decline","plies_after_book":2,"adjudication":{},"annex":{"sha256":"81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7","size":286}}	\N	1	1	queued	\N	f	0	2	host-1	6	{1,3}	6	3	\N	\N	2026-12-25 17:41:24.074056+00	2026-12-25 17:41:24.091999+00	\N
14	5463726524953790767	whatif-unfinished	whatif	chess	7	{}	{"name":"whatif-unfinished","kind":"whatif","game":"chess","seed":7,"position":"8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1","moves":["c8=Q","c8=R"],"games":2,"player":{"name":"medium","bot":"medium","depth":2},"variety":{"plies":8,"tolerance":20},"adjudication":{"max_plies":12}}	\N	1	1	queued	\N	f	0	2	host-1	4	{1,2}	4	2	\N	\N	2026-12-25 17:41:24.350984+00	2026-12-25 17:41:24.376703+00	\N
15	5968662074878622225	engine-unfinished	tournament	chess	8	{}	{"name":"engine-unfinished","kind":"tournament","game":"chess","seed":8,"games":4,"format":"round-robin","colors":"alternate","players":[{"name":"random","bot":"random"},{"name":"illegal.sh","command":"/inputs/illegal.sh","protocol":"uci","ship":true,"shipped":[{"name":"illegal.sh","sha256":"3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495","size":351}],"repeatable":true,"nodes":1}],"openings":"none","adjudication":{}}	\N	1	1	queued	\N	f	0	2	host-1	4	{1,2}	4	2	\N	\N	2026-12-25 17:41:24.510437+00	2026-12-25 17:41:24.542576+00	\N
\.
COPY arbiter_data.analyses (run_id, number, analyst, score, mate, depth, nodes, result, white_moves, best_move, worker) FROM stdin;
8	1	0	11	\N	2	73	0	t	e3	one
8	2	0	-33	\N	2	136	0	f	d5	one
8	3	0	25	\N	2	121	0	t	d4	one
8	4	0	319	\N	2	120	0	f	Nxa6	one
8	5	0	57	\N	2	132	0	t	d4	one
8	6	0	-29	\N	2	112	0	f	d6	one
8	7	0	33	\N	2	109	0	t	d4	one
8	8	0	-21	\N	2	142	0	f	d5	one
8	9	0	19	\N	2	186	0	t	Nc3	one
17	1	0	11	\N	2	73	0	t	e3	one
17	2	0	-33	\N	2	136	0	f	d5	one
17	3	0	25	\N	2	121	0	t	d4	one
17	4	0	319	\N	2	120	0	f	Nxa6	one
17	5	0	57	\N	2	132	0	t	d4	one
17	6	0	-29	\N	2	112	0	f	d6	one
17	7	0	33	\N	2	109	0	t	d4	one
17	8	0	-21	\N	2	142	0	f	d5	one
17	9	0	19	\N	2	186	0	t	Nc3	one
\.
COPY arbiter_data.audits (run_id, game_number, worker, auditor, auditor_moves) FROM stdin;
\.
COPY arbiter_data.bars (run_id, worker, games_discarded, barred_at) FROM stdin;
\.
COPY arbiter_data.book_pages (book_id, page, openings) FROM stdin;
1	0	\\x726e62716b626e722f70707070707070702f382f382f382f382f50505050505050502f524e42514b424e522077204b516b71202d20302031006534206535204e6633204e633620426334004974616c69616e2047616d65004335300000643420643520633400517565656e27732047616d6269740044303600
\.
COPY arbiter_data.faults (run_id, game_number, number, player, worker, kind, detail, scored) FROM stdin;
6	1	1	illegal.sh	one	illegal_move	at ply 2 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
6	2	1	illegal.sh	one	illegal_move	at ply 1 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
6	3	1	illegal.sh	one	illegal_move	at ply 2 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR b KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
6	4	1	illegal.sh	one	illegal_move	at ply 1 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
15	1	1	illegal.sh	one	illegal_move	at ply 2 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
15	2	1	illegal.sh	one	illegal_move	at ply 1 it played "a1a1", which is not a legal move in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nstdout: readyok\nstdout: info depth 1 score cp 0 nodes 1000 time 1\nstdout: bestmove a1a1	t
\.
COPY arbiter_data.files (sha256) FROM stdin;
81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7
3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495
6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd
\.
COPY arbiter_data.file_pages (sha256, page, bytes) FROM stdin;
81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7	0	\\x6172626974657220666f7265737420310a017469676572005469676572000000020401002d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d4f582d2d2d2d2d2d584f2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2058000100000001663500bfe00303000001643600bfe00305000001633300bfe0030700000001646961676f6e616c00446961676f6e616c00000001646961676f6e616c00446961676f6e616c000000000401002d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d4f582d2d2d2d2d2d584f2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2d2058000100000001663500bfe00303000001663600bfe00305000001653600bfe00307000000
3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495	0	\\x23212f62696e2f73680a2320412055434920656e67696e652077686f7365206576657279206d6f766520697320696c6c6567616c2e0a7768696c652072656164202d7220636f6d6d616e64205f3b20646f0a20202020636173652024636f6d6d616e6420696e0a2020202075636929207072696e7466202725735c6e2720276964206e616d6520496c6c6567616c2720276f7074696f6e206e616d6520486173682074797065207370696e2064656661756c742031206d696e2031206d617820363427207563696f6b203b3b0a202020206973726561647929206563686f2072656164796f6b203b3b0a20202020676f29207072696e7466202725735c6e272027696e666f20646570746820312073636f72652063702030206e6f64657320313030302074696d652031272027626573746d6f7665206131613127203b3b0a2020202071756974292065786974203b3b0a20202020657361630a646f6e650a
6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd	0	\\x6172626974657220666f7265737420310a016f70656e2d67616d6573004f70656e2067616d657300000001060100726e62716b626e722f70707070707070702f382f382f382f382f50505050505050502f524e42514b424e522077204b516b71202d20302031000100000001653400bfe00303000002653500bfe00305633500bfe0030900000142613600bfe003070000000000014e663300bfe0030b000000016672656e6368004672656e6368000000016672656e6368004672656e636800000000050100726e62716b626e722f70707070707070702f382f382f382f382f50505050505050502f524e42514b424e522077204b516b71202d20302031000100000001653400bfe00303000001653600bfe00305000001643400bfe00307000001643500bfe00309000000
\.
COPY arbiter_data.findings (run_id, tree, urgency, kind, is_error, fails, variation, numbered, message, line, loss, reach) FROM stdin;
8	0	10	shallow_defense	f	f	e4 e6	1. e4 e6	defense "french" ends at move 2; take it to move 8 or further	5	\N	\N
8	0	7	blunder	f	f	e4 e5 Ba6	1. e4 e5 2. Ba6	Ba6 scores -3.19 (reply Nxa6); better is d4, which scores +0.25	\N	344	0.25
17	0	10	shallow_defense	f	f	e4 e6	1. e4 e6	defense "french" ends at move 2; take it to move 8 or further	5	\N	\N
\.
COPY arbiter_data.game_marks (run_id, page, scores, openings, starts, workers) FROM stdin;
1	0	\\x000700000001000000010103000000010000000102070000000200000002030300000002000000020407000000030000000305030000000300000003060700000001000000040703000000010000000408070000000200000005090300000002000000050a0700000003000000060b030000000300000006	\\x2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f7cdde47de7188a2d7cdde47de7188a2d7cdde47de7188a2d7cdde47de7188a2d7cdde47de7188a2d7cdde47de7188a2d	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
2	0	\\x00070000000100000001010300000001000000010207000000010000000203030000000100000002	\\x3ffca85c2f6336b93ffca85c2f6336b954ee6f45a2ca09fa54ee6f45a2ca09fa	\\x53dec2aa5740971553dec2aa5740971587f341347ce4324787f341347ce43247	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
3	0	\\x00020000000100000001010600000001000000010202000000010000000203050000000100000002	\\xdb6b0f4f748fe1b8db6b0f4f748fe1b81b8ade2fc1eb26461b8ade2fc1eb2646	\\xc7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bce	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
4	0	\\x000400000001000000000104000000020000000002040000000300000000030400000001000000000404000000020000000005040000000300000000	\\x410f76d01d8a9981410f76d01d8a99811856be3ac7e697d6410f76d01d8a9981410f76d01d8a99811856be3ac7e697d6	\\xc7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bce	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
5	0	\\x00030000000100000000010300000002000000000203000000010000000003030000000200000000	\\xc0b1f525b67c19fe9e1fa578865b7813c0b1f525b67c19fe9e1fa578865b7813	\\xc5bf84b1051b0746c5bf84b1051b0746c5bf84b1051b0746c5bf84b1051b0746	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
6	0	\\x00050000000100000001010200000001000000010205000000010000000203020000000100000002	\\x49fabe856076730049fabe856076730049fabe856076730049fabe8560767300	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
7	0	\\x00070000000100000001010300000001000000010207000000020000000203030000000200000002	\\xd5545e40a3d0d804d5545e40a3d0d804d5545e40a3d0d804d5545e40a3d0d804	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
8	0	\\x000300000001000000000103000000020000000002030000000300000000030300000001000000000403000000020000000005030000000300000000	\\xad8ef958d6d55296ad8ef958d6d552967458199fe97a1840ad8ef958d6d55296ad8ef958d6d552967458199fe97a1840	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
9	0	\\x00060000000100000000	\\x49fabe8560767300	\\xb1791d7fc9ae3d38	\\xe3b0c44298fc1c14
10	0	\\x000700000001000000010103000000010000000102070000000200000002030300000002000000020407000000030000000305030000000300000003	\\x2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f2511192ee3a1744f	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
11	0	\\x0007000000010000000101030000000100000001	\\x3ffca85c2f6336b93ffca85c2f6336b9	\\x53dec2aa5740971553dec2aa57409715	\\x7692c3ad3540bb807692c3ad3540bb80
12	0	\\x0002000000010000000101060000000100000001	\\xdb6b0f4f748fe1b8db6b0f4f748fe1b8	\\xc7512b2891ed6bcec7512b2891ed6bce	\\x7692c3ad3540bb807692c3ad3540bb80
13	0	\\x000400000001000000000104000000020000000002040000000300000000	\\x410f76d01d8a9981410f76d01d8a99811856be3ac7e697d6	\\xc7512b2891ed6bcec7512b2891ed6bcec7512b2891ed6bce	\\x7692c3ad3540bb807692c3ad3540bb807692c3ad3540bb80
14	0	\\x0003000000010000000001030000000200000000	\\xc0b1f525b67c19fe9e1fa578865b7813	\\xc5bf84b1051b0746c5bf84b1051b0746	\\x7692c3ad3540bb807692c3ad3540bb80
15	0	\\x0005000000010000000101020000000100000001	\\x49fabe856076730049fabe8560767300	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb80
16	0	\\x0007000000010000000101030000000100000001	\\xd5545e40a3d0d804d5545e40a3d0d804	\\xb1791d7fc9ae3d38b1791d7fc9ae3d38	\\x7692c3ad3540bb807692c3ad3540bb80
18	0	\\x00060000000100000000	\\x49fabe8560767300	\\xb1791d7fc9ae3d38	\\xe3b0c44298fc1c14
\.
COPY arbiter_data.game_totals (run_id, endings, lengths, shortest, longest, digest, duplicates) FROM stdin;
1	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,6}	{15,1}	{17,-7}	9838c5078d36040e22046a35d8b1d1d7	0
2	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4}	{24,1}	{24,-1}	456354cce32b7dad581a31fee9da7975	0
3	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2}	{60,1}	{61,-2}	5260d87a0599f5b9df966fdc545f81ab	0
4	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,6}	{5,1}	{5,-1}	593373ae2d29755bf264b787559d7beb	0
5	{0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,2,0,0,0,0,0,0,0,0,0,2}	{3,1}	{13,-2}	aebd8b445861df02ca041b5ae0a93109	1
6	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{2,2}	{0,2}	{1,-1}	6715bae5df456b79cdb1f20c59332b68	1
7	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4}	{20,1}	{20,-1}	fd7ab025a6bd370f9f9be2e1ee088d3c	2
8	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,2}	{15,1}	{16,-3}	68c928dbfb187d4eb4ad5c82293b7f41	0
9	{0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,1}	{4,1}	{4,-1}	\N	\N
10	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,6}	{15,1}	{15,-1}	6fd0521a88b0a98e8d7bbe59f19e9c70	0
11	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2}	{24,1}	{24,-1}	d6f51bd22dcaa0b7d47ba349935d86fb	0
12	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1}	{60,1}	{61,-2}	91b35be1a37ba555beca9f6e636eb917	0
13	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,3}	{5,1}	{5,-1}	9f266a97ff5b5f5658ef7ea41b661f2e	0
14	{0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,1,0,0,0,0,0,0,0,0,0,1}	{3,1}	{13,-2}	e04f05f891d55509b8e63d814d0683ef	0
15	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{1,1}	{0,2}	{1,-1}	b5fd3313e08e4f08f5ee934f8ce1fc6c	0
16	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2}	{20,1}	{20,-1}	\N	\N
18	{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}	{0,0,1}	{2,1}	{2,-1}	\N	\N
\.
COPY arbiter_data.games (run_id, game_number, pair_number, cell, plies, book_plies, opening_number, opening_length, duration_us, white_time_us, black_time_us, finished_at, line_hash, result, termination, black_discs, white_discs, white_starts, hash, white, black, worker, opening_name, eco, tags, start_position, final_position, moves, sources, scores, mates, depths, nodes, times_us, clocks_ms, seldepths, clock_permille) FROM stdin;
1	1	1	1	15	3	2	8	17	6	10	2026-12-25 17:41:19.604754+00	114395850734489649	3	7	\N	\N	t	\\xa179644220ef98c2718006a777cc2c3f	easy	random	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	2bqk2r/rPp1np1p/6p1/2b1P3/8/8/PP2PPPP/RNB1KBNR b KQk - 0 8	d4 d5 c4 e5 cxd5 Bc5 dxe5 g6 Qa4+ Nc6 dxc6 Ne7 Qxa7 Rxa7 cxb7	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	2	1	1	15	3	2	8	9	4	5	2026-12-25 17:41:19.605188+00	7807369411546314516	3	7	\N	\N	t	\\xba38db09108b43698708a29c04e81aa5	random	easy	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbq1bnr/pp1kp1pp/5p2/8/1P1p4/5PP1/PK2P2P/RNBQ1BNR b - - 1 8	d4 d5 c4 dxc4 Kd2 Kd7 f3 c3+ Kxc3 f6 g3 c5 b4 cxd4+ Kb2	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	3	2	2	15	3	2	8	106	2	104	2026-12-25 17:41:19.605197+00	8315025619680036858	3	7	\N	\N	t	\\x5c45f43a8cb4c00afe168b2f8e90263e	easy	medium	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	2bqkbnr/rpp1pppp/8/8/2p5/5PP1/PP2P2P/nNB1KBNR b k - 0 8	d4 d5 c4 dxc4 Qa4+ Nc6 Qxa7 Rxa7 Kd2 Nxd4 f3 Nb3+ Ke1 Nxa1 g3	\N	{NULL,NULL,NULL,53,NULL,88,NULL,1024,NULL,1206,NULL,1560,NULL,1560,NULL}	\N	{NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,28,NULL,23,NULL,32,NULL,38,NULL,74,NULL,42,NULL}	{NULL,NULL,NULL,46,1,11,0,7,1,11,0,20,0,9,0}	\N	\N	\N
1	4	2	2	15	3	2	8	111	109	2	2026-12-25 17:41:19.605205+00	6125893145118476145	3	7	\N	\N	t	\\x5cedb7ba8b91c42fba9b5248d992eb22	medium	easy	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1kbnr/1pp1p1pp/2n5/p7/4Q3/2N2N2/PP3PPP/R1B1KB1R b KQkq - 0 8	d4 d5 c4 dxc4 Nf3 Qxd4 Qxd4 a5 Qxc4 Nc6 Nc3 f5 e4 fxe4 Qxe4	\N	{NULL,NULL,NULL,NULL,-28,NULL,862,NULL,952,NULL,940,NULL,978,NULL,983}	\N	{NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,40,NULL,34,NULL,48,NULL,66,NULL,70,NULL,52}	{NULL,NULL,NULL,0,55,1,7,0,11,0,13,0,14,1,9}	\N	\N	\N
1	5	3	3	15	3	2	8	104	1	102	2026-12-25 17:41:19.605629+00	544644632114591990	3	7	\N	\N	t	\\xa71bfbc3a14737d8d9562dd62e5648df	random	medium	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rn2kb1r/ppp1pppp/5n2/3q4/P1p4P/3BP2R/1P1N1PP1/R1BbK1N1 b Qkq - 1 8	d4 d5 c4 dxc4 h4 Nf6 Nd2 Qxd4 e3 Qd5 a4 Bg4 Bd3 Bxd1 Rh3	\N	{NULL,NULL,NULL,53,NULL,103,NULL,207,NULL,88,NULL,188,NULL,1144,NULL}	\N	{NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,28,NULL,34,NULL,33,NULL,131,NULL,140,NULL,58,NULL}	{NULL,NULL,NULL,7,1,7,0,6,0,34,0,35,0,13,0}	\N	\N	\N
1	6	3	3	15	3	2	8	58	57	1	2026-12-25 17:41:19.605638+00	5584823257236762599	3	7	\N	\N	t	\\x78286bf1228adeeaef930f59adfb549c	medium	random	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkb1r/p5pp/2p4n/4P3/4PB2/5N2/PP3PPP/RN1QKB1R b KQkq - 0 8	d4 d5 c4 c6 cxd5 f5 dxc6 bxc6 Nf3 f4 Bxf4 e5 dxe5 Nh6 e4	\N	{NULL,NULL,NULL,NULL,12,NULL,85,NULL,154,NULL,286,NULL,357,NULL,383}	\N	{NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,38,NULL,69,NULL,37,NULL,29,NULL,37,NULL,57}	{NULL,NULL,NULL,1,9,0,16,0,8,0,5,0,7,0,12}	\N	\N	\N
1	7	4	1	17	5	1	17	4	3	1	2026-12-25 17:41:19.605644+00	527026114341074369	3	7	\N	\N	t	\\xe1483629142d423b1618aa24f792a2b5	easy	random	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bq2Qr/1pp1n1pp/8/p2pk3/4P3/8/PPPP1PPP/RNB1K2R b KQ - 0 9	e4 e5 Nf3 Nc6 Bc4 Nce7 Bd5 a5 Bxf7+ Kxf7 Nxe5+ Kf6 Qf3+ Kxe5 Qxf8 d5 Qxg8	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	8	4	1	17	5	1	17	4	2	2	2026-12-25 17:41:19.605649+00	919350838397667374	3	7	\N	\N	t	\\x1d34f3a5415e765f2137c0afc710c158	random	easy	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1k1nr/2pp1ppp/p1n5/4p3/2p1P3/b4N2/PPPP1KP1/RNBQ2R1 b kq - 1 9	e4 e5 Nf3 Nc6 Bc4 b5 h4 a6 Be6 Qxh4 Bb3 Qxf2+ Kxf2 Ba3 Bc4 bxc4 Rg1	\N	\N	\N	\N	\N	\N	\N	\N	\N
1	9	5	2	17	5	1	17	33	3	30	2026-12-25 17:41:19.605654+00	3701376944099352533	3	7	\N	\N	t	\\x9fe0d6ac2832a448dc41a969b124370a	easy	medium	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b3nr/ppp2kpp/8/2bq4/8/5P2/PPPP1P1P/RNB2RK1 b - - 1 9	e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+ Kxf7 Nxe5+ Nxe5 Qf3+ Nxf3+ gxf3 d5 exd5 Qxd5 O-O	\N	{NULL,NULL,NULL,NULL,NULL,-1,NULL,270,NULL,501,NULL,1184,NULL,1195,NULL,1242,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,NULL,NULL,36,NULL,3,NULL,6,NULL,11,NULL,44,NULL,44,NULL}	{NULL,NULL,NULL,NULL,NULL,9,0,1,1,1,1,3,0,8,0,8,1}	\N	\N	\N
1	10	5	2	17	5	1	17	87	86	0	2026-12-25 17:41:19.605943+00	1846149386466223159	3	7	\N	\N	t	\\x349853c9f9225d65e0169ca8a940d177	medium	easy	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bk1bnr/pppp2pp/8/4p3/2BPP3/4N3/PP3PPP/RNBQK2R b KQ - 0 9	e4 e5 Nf3 Nc6 Bc4 Qh4 Nxh4 f5 Nxf5 Nce7 Ne3 Nc6 c3 Kd8 d4 Nxd4 cxd4	\N	{NULL,NULL,NULL,NULL,NULL,NULL,980,NULL,1107,NULL,1136,NULL,1127,NULL,1169,NULL,1394}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,NULL,NULL,33,NULL,69,NULL,136,NULL,54,NULL,57,NULL,52}	{NULL,NULL,NULL,NULL,NULL,0,10,0,17,0,25,0,13,0,11,0,10}	\N	\N	\N
1	11	6	3	17	5	1	17	66	2	64	2026-12-25 17:41:19.605947+00	2370673024567763584	3	7	\N	\N	t	\\x00d53f1ccba2abdf94019c4bfed94776	random	medium	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r2qkb1r/ppp2ppp/8/3p4/2n1n1b1/6P1/PPPP1P1P/RNB1KQR1 b Qkq - 3 9	e4 e5 Nf3 Nc6 Bc4 Nf6 Nxe5 Nxe5 g3 Nxc4 Rg1 Nxe4 Qe2 d5 Qd3 Bg4 Qf1	\N	{NULL,NULL,NULL,NULL,NULL,1,NULL,232,NULL,600,NULL,738,NULL,782,NULL,812,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,NULL,NULL,35,NULL,30,NULL,34,NULL,34,NULL,124,NULL,60,NULL}	{NULL,NULL,NULL,NULL,NULL,9,1,5,1,5,0,6,0,25,0,14,0}	\N	\N	\N
1	12	6	3	17	5	1	17	99	96	3	2026-12-25 17:41:19.606152+00	2660095054990309666	3	7	\N	\N	t	\\x436e0639323018e8331a1d36140fce98	medium	random	one	Italian Game	C50	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bq1knr/pppp2p1/2n3N1/5P1p/1PBP4/8/PP3PPP/RNBQK2R b KQ - 1 9	e4 e5 Nf3 Nc6 Bc4 Nge7 d4 Ng8 Nxe5 Bb4+ c3 Kf8 cxb4 f5 exf5 h5 Ng6+	\N	{NULL,NULL,NULL,NULL,NULL,NULL,62,NULL,184,NULL,215,NULL,503,NULL,518,NULL,992}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,NULL,NULL,52,NULL,50,NULL,12,NULL,58,NULL,167,NULL,99}	{NULL,NULL,NULL,NULL,NULL,1,13,0,10,1,3,0,12,1,36,0,22}	\N	\N	\N
2	1	1	1	24	8	\N	24	170	163	4	2026-12-25 17:41:19.783949+00	7328692961496182795	3	7	\N	\N	t	\\x66b4766cfeaad94f22abcad86f91d23e	medium	random	one	\N	\N	\N	nrbqkrnb/pppppppp/8/8/8/8/PPPPPPPP/NRBQKRNB w KQkq - 0 1	nrb2knb/3ppB2/1p3p1p/p7/1P1N1P2/1NP1P3/P1P2P1P/1RBQ1RK1 w - - 1 13	g3 c5 Be4 c4 e3 c3 b4 g6 Nb3 h6 Ne2 Qc7 dxc3 a5 O-O Qf4 gxf4 b6 Ned4 f6 Bxg6+ Rf7 Bxf7+ Kf8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,75,NULL,117,NULL,161,NULL,265,NULL,1239,NULL,1244,NULL,1399,NULL,1520,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,74,NULL,62,NULL,52,NULL,91,NULL,50,NULL,114,NULL,78,NULL,47,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,39,2,14,0,15,0,26,0,12,0,24,1,24,1,9,0}	\N	\N	\N
2	2	1	1	24	8	\N	24	139	3	133	2026-12-25 17:41:19.79048+00	58849003597046670	3	7	\N	\N	t	\\x415c643464d32d7e9b9b9ddd86e6b586	random	medium	one	\N	\N	\N	nrbqkrnb/pppppppp/8/8/8/8/PPPPPPPP/NRBQKRNB w KQkq - 0 1	nr1qkrn1/pp2pp1p/6p1/3p1b2/1P3P2/n3b1P1/3P1K1P/1RQ2R2 w kq - 0 13	g3 c5 Be4 c4 e3 c3 b4 g6 f4 d5 Bf5 Bxf5 Bb2 cxb2 Ne2 bxa1=N Nd4 Bxd4 a3 Nxc2+ Kf2 Nxa3 Qc1 Bxe3+	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,12,NULL,363,NULL,743,NULL,1015,NULL,1345,NULL,1638,NULL,1638,NULL,1862}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,84,NULL,52,NULL,39,NULL,52,NULL,53,NULL,51,NULL,50,NULL,87}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,42,0,12,0,10,0,12,0,16,0,12,0,11,1,18}	\N	\N	\N
2	3	2	1	24	8	\N	27	69	67	2	2026-12-25 17:41:19.790489+00	4345996994047838052	3	7	\N	\N	t	\\x11ffb54a17a4c9f4fb8fd930922492ad	medium	random	one	\N	\N	\N	rnqbkrbn/pppppppp/8/8/8/8/PPPPPPPP/RNQBKRBN w KQkq - 0 1	4krbn/2p2p2/p1np1b1p/1p6/4PRB1/2N3NP/PPPP2P1/R1Q1K1B1 w Qk - 1 13	e4 Nc6 Bf3 e5 Bg4 Rb8 h3 g5 Nc3 h6 Ng3 d6 Bxc8 a6 Bg4 Rc8 Bxc8 g4 Bxg4 b5 f4 exf4 Rxf4 Bf6	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,40,NULL,74,NULL,678,NULL,1012,NULL,1471,NULL,1586,NULL,1615,NULL,1671,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,38,NULL,41,NULL,35,NULL,42,NULL,34,NULL,40,NULL,46,NULL,43,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,10,1,9,0,7,0,10,0,6,0,8,0,9,1,8,0}	\N	\N	\N
2	4	2	1	24	8	\N	27	78	5	73	2026-12-25 17:41:19.790731+00	8864714674806887897	3	7	\N	\N	t	\\x188e999581f2a0ae4b80865d5b74ee4c	random	medium	one	\N	\N	\N	rnqbkrbn/pppppppp/8/8/8/8/PPPPPPPP/RNQBKRBN w KQkq - 0 1	1r1bkrb1/pp1q3p/2p2p2/P3p1p1/4P3/2Nn3P/5PP1/R1Q1KRBN w KQk - 0 13	e4 Nc6 Bf3 e5 Bg4 Rb8 h3 g5 b3 Ng6 b4 Nxb4 Nc3 f6 a4 c6 d3 Nf4 Bxd7+ Qxd7 a5 Nfxd3+ cxd3 Nxd3+	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,24,NULL,131,NULL,115,NULL,146,NULL,138,NULL,422,NULL,975,NULL,975}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,20,NULL,22,NULL,33,NULL,43,NULL,44,NULL,4,NULL,145,NULL,62}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,7,1,3,1,7,1,9,0,9,0,1,0,28,1,9}	\N	\N	\N
3	1	1	1	60	8	\N	23	65	4	59	2026-12-25 17:41:20.278578+00	6969992860637913531	2	6	35	29	f	\\x69ba8e7a6af59f7c7a6ead4006ac2912	random	easy	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	XXXXXOOOXXOXXOOOXXXOOOXOXXOXOXXOXXOOXXXOXXXXXXOOXXXXXOOOOOOOOOOX X	f5 f4 d3 c4 b3 d2 c2 b4 b5 d6 c5 b6 e2 d1 e7 a6 b7 b2 b1 a2 c3 b8 g3 f8 a5 f3 f2 a3 a4 g4 a1 g2 h2 e6 f7 h1 a7 f6 e8 h3 g6 c6 c7 f1 e3 a8 c8 c1 e1 h7 h4 g1 h6 d8 d7 h5 g5 g7 h8 g8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,200,NULL,200,NULL,0,NULL,-200,NULL,0,NULL,400,NULL,0,NULL,-600,NULL,-600,NULL,-600,NULL,-600,NULL,-200,NULL,200,NULL,400,NULL,1200,NULL,1400,NULL,1400,NULL,1600,NULL,1600,NULL,1200,NULL,800,NULL,800,NULL,400,NULL,-200,NULL,-200,NULL,600,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,50,NULL,55,NULL,60,NULL,40,NULL,39,NULL,32,NULL,53,NULL,130,NULL,46,NULL,84,NULL,56,NULL,50,NULL,47,NULL,57,NULL,48,NULL,43,NULL,45,NULL,32,NULL,30,NULL,40,NULL,25,NULL,31,NULL,23,NULL,21,NULL,10,NULL,7,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7,0,3,0,3,0,2,0,2,0,1,0,2,0,4,0,2,0,3,1,2,0,2,1,2,0,3,0,2,0,3,0,2,1,1,0,2,0,1,1,1,0,5,0,1,0,1,0,1,0,1,0}	\N	\N	\N
3	2	1	1	61	8	\N	23	40	35	4	2026-12-25 17:41:20.279392+00	6893911248058890967	2	6	37	27	f	\\x12cf39d2ea7402b9c851b4821f43775f	easy	random	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	XXXXXXXOXXXXOXXOXXXXXOXOXXXXXOXOOOXXOXXOOOOXXXXOOOOXXOXOOOOXOOOO O	f5 f4 d3 c4 b3 d2 c2 b4 e2 d1 f3 g4 f2 e6 a4 f1 g2 h1 h2 a2 b2 h3 h4 h5 f6 g5 h6 g3 b5 a6 e3 b1 c3 e1 a1 e7 g1 h7 c5 c6 a3 pass b7 a8 f7 f8 b6 a5 b8 c8 c1 d7 g8 a7 d6 h8 g6 e8 g7 c7 d8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-700,NULL,-300,NULL,-500,NULL,-300,NULL,-500,NULL,-300,NULL,-100,NULL,-100,NULL,-100,NULL,-100,NULL,300,NULL,900,NULL,1100,NULL,1300,NULL,700,NULL,1300,NULL,NULL,NULL,800,NULL,400,NULL,800,NULL,1000,NULL,-200,NULL,-600,NULL,-800,NULL,-800,NULL,-1000,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,26,NULL,44,NULL,53,NULL,33,NULL,28,NULL,28,NULL,17,NULL,22,NULL,49,NULL,57,NULL,39,NULL,34,NULL,48,NULL,57,NULL,13,NULL,15,NULL,NULL,NULL,25,NULL,26,NULL,19,NULL,25,NULL,22,NULL,20,NULL,15,NULL,18,NULL,3,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,3,1,2,0,3,0,1,0,2,0,1,0,1,0,2,0,1,1,2,0,2,0,1,1,1,0,2,0,1,0,1,0,0,0,1,1,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0}	\N	\N	\N
3	3	2	1	60	8	\N	23	89	2	87	2026-12-25 17:41:20.279396+00	692330369779233314	2	6	33	31	f	\\xef3f7839ba8ad7f4baccb47e2c331f5e	random	easy	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	OOOOOXXXOOXXXXXOOXOOOOXOOXOOOXXOOXOXOXXOOXOXOOXOXXXXXXOOXXXXXXXO X	f5 f4 f3 g4 d3 e6 h4 c2 d7 c4 b1 f7 b4 h3 h5 h6 g8 e2 g6 a4 f2 g2 f1 c8 h1 h7 b5 c6 b7 d2 d1 c5 e7 a6 a5 e8 a3 b3 a2 a1 a8 e3 g5 d6 c7 e1 f6 d8 f8 b6 b8 c1 g7 g3 a7 h2 g1 c3 b2 h8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,200,NULL,600,NULL,600,NULL,400,NULL,-200,NULL,-200,NULL,-400,NULL,-200,NULL,-400,NULL,-400,NULL,-200,NULL,200,NULL,200,NULL,600,NULL,400,NULL,800,NULL,200,NULL,0,NULL,200,NULL,-200,NULL,-800,NULL,-800,NULL,-1200,NULL,-1000,NULL,0,NULL,200,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,30,NULL,23,NULL,31,NULL,58,NULL,31,NULL,25,NULL,33,NULL,46,NULL,72,NULL,30,NULL,38,NULL,25,NULL,29,NULL,27,NULL,29,NULL,32,NULL,41,NULL,57,NULL,29,NULL,66,NULL,20,NULL,15,NULL,22,NULL,20,NULL,7,NULL,6,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,0,2,0,2,0,2,0,1,0,2,0,2,0,51,0,2,0,2,0,1,1,1,0,2,0,1,0,2,0,2,0,2,0,1,0,2,0,1,0,1,0,1,0,1,0,1,0,0,0}	\N	\N	\N
3	4	2	1	61	8	\N	23	47	44	3	2026-12-25 17:41:20.27969+00	5518014038993356780	1	6	28	36	f	\\xe363ff9f7d3cbd1c49f30c49e7a7ba4c	easy	random	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	OOOOXXXXOOOXXXOXOOXOXXOXOXOOXXOXXXXXXOOXOOXOXOXXOXOOOOOOOOOOOOOX O	f5 f4 f3 g4 d3 e6 h4 c2 e3 e2 c3 c4 e1 g3 f2 f1 b4 h2 g2 h3 b2 c5 b1 c1 g1 a1 b6 c6 b5 a4 h1 a6 d7 e7 d2 g6 a7 d1 a2 b3 d6 d8 g5 h5 h6 a3 c8 a8 c7 f6 g7 g8 f7 b8 h8 h7 e8 f8 b7 pass a5	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-300,NULL,-100,NULL,100,NULL,100,NULL,100,NULL,300,NULL,700,NULL,500,NULL,700,NULL,100,NULL,900,NULL,500,NULL,100,NULL,100,NULL,300,NULL,-500,NULL,-300,NULL,300,NULL,100,NULL,-300,NULL,300,NULL,1100,NULL,700,NULL,1300,NULL,1300,NULL,NULL,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,NULL,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,36,NULL,39,NULL,22,NULL,26,NULL,70,NULL,66,NULL,61,NULL,39,NULL,36,NULL,45,NULL,33,NULL,42,NULL,57,NULL,84,NULL,37,NULL,47,NULL,40,NULL,31,NULL,62,NULL,58,NULL,25,NULL,23,NULL,31,NULL,12,NULL,4,NULL,NULL,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,3,0,2,0,1,0,1,1,2,0,3,0,2,0,2,0,1,1,1,0,2,0,2,0,2,0,2,0,2,0,3,0,2,0,1,0,2,0,2,0,2,0,1,0,2,0,0,0,1,0,0,0}	\N	\N	\N
4	1	\N	1	5	3	\N	8	13	6	3	2026-12-25 17:41:20.611828+00	5391355261781044919	0	7	6	3	f	\\x8466e234678921ce1d39cca68e7857fc	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------XO-------OX------OXX-----X------X------------- O	f5 d6 c3 d3 c7	\\x0101010400	{NULL,NULL,NULL,-300,-200}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,31,32}	{NULL,NULL,NULL,6,3}	\N	\N	\N
8	6	\N	3	16	4	3	11	3	0	3	2026-12-25 17:41:23.16346+00	512224685112270569	3	7	\N	\N	t	\\x1f68c0c9c93487251ec42292fe3296af	easy	easy	one	French	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rn2k1nr/p1pq1ppp/8/1p1p3Q/3P4/2P5/P4PPP/RNB1K1NR w KQkq - 0 9	e4 e6 d4 d5 exd5 exd5 Bb5+ Bd7 Bxd7+ Qxd7 Qh5 Bb4+ c3 Bxc3+ bxc3 b5	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	2	\N	2	5	1	\N	2	11	7	2	2026-12-25 17:41:20.615171+00	5405824001867080973	0	7	6	3	f	\\x84a8d71d5dd0b273923e06408968c030	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------XO------XXX------OXX-----O-------------------- O	f5 d6 c3 d3 c4	\\x0103010000	{NULL,-300,NULL,-300,-200}	\N	{NULL,2,NULL,2,2}	{NULL,14,NULL,31,31}	{NULL,4,NULL,3,2}	\N	\N	\N
4	3	\N	3	5	3	\N	8	5	1	3	2026-12-25 17:41:20.615182+00	3388276166549833384	0	7	5	4	f	\\x118cd25fe53ed724e0bdcf87f25217fa	opponent	learner	one	Diagonal	\N	\N	---------------------------OX------XO--------------------------- X	---------------------------OX------OXX-----XOO----X------------- O	f5 f6 e6 d6 c7	\\x0102020000	{NULL,NULL,NULL,-100,-400}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,15,49}	{NULL,NULL,NULL,1,3}	\N	\N	\N
4	4	\N	1	5	3	\N	8	3	1	2	2026-12-25 17:41:20.615195+00	6464397566712775419	0	7	6	3	f	\\xb1faddc3873f3c169d4f3e0ce4b9a542	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------X--------XX------XOOO----X-------X------------ O	f5 d6 c3 g5 d7	\\x0101010400	{NULL,NULL,NULL,-300,-200}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,18,24}	{NULL,NULL,NULL,1,2}	\N	\N	\N
4	5	\N	2	5	1	\N	2	9	4	2	2026-12-25 17:41:20.615484+00	3059131507174202889	0	7	6	3	f	\\x8994a4e825ee832dd0ea2486068d6211	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------XO-------OX-----XXXX-----O-------------------- O	f5 d6 c3 d3 c5	\\x0103010000	{NULL,-300,NULL,-300,-200}	\N	{NULL,2,NULL,2,2}	{NULL,23,NULL,31,32}	{NULL,3,NULL,1,2}	\N	\N	\N
4	6	\N	3	5	3	\N	8	5	1	3	2026-12-25 17:41:20.615489+00	4721138087773643403	0	7	5	4	f	\\xa457d296a0be9f4163fb97d648275397	opponent	learner	one	Diagonal	\N	\N	---------------------------OX------XO--------------------------- X	---------------------------OOO-----XXO------XXX----------------- O	f5 f6 e6 f4 g6	\\x0102020000	{NULL,NULL,NULL,-100,-400}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,14,69}	{NULL,NULL,NULL,1,3}	\N	\N	\N
5	1	\N	1	3	1	1	4	2	0	0	2026-12-25 17:41:20.952003+00	1712042503271388829	3	2	\N	\N	t	\\x090344b1a1b4b38cb57e18a6f4118d2e	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	8/8/8/8/2Q5/8/2K5/k7 b - - 0 2	c8=Q Rc4+ Qxc4	\\x010505	\N	\N	\N	\N	\N	\N	\N	\N
5	2	\N	2	13	1	2	4	73	19	51	2026-12-25 17:41:20.956878+00	4800087796193199537	3	7	\N	\N	t	\\x04e162de72e7937d62d2263c277816e5	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	8/8/8/8/1KR5/8/k7/8 b - - 8 7	c8=R Ra4 Kb3 Kb1 Kxa4 Kb2 Kb4 Ka2 Rg8 Kb2 Rc8 Ka2 Rc4	\\x01050505050505050500000000	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-1320,1328,-1340,1320}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,2,2}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33,70,50,74}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,44,10,7,9}	\N	\N	\N
5	3	\N	1	3	1	1	4	1	0	0	2026-12-25 17:41:20.956889+00	1712042503271388829	3	2	\N	\N	t	\\xd740889d45f47d44261f84a2b7418475	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	8/8/8/8/2Q5/8/2K5/k7 b - - 0 2	c8=Q Rc4+ Qxc4	\\x010505	\N	\N	\N	\N	\N	\N	\N	\N
5	4	\N	2	13	1	2	4	37	21	14	2026-12-25 17:41:20.959189+00	3091066462248188893	3	7	\N	\N	t	\\x7533191f9ef9f94f6d6199f65bbf2615	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	2R5/8/8/8/1K6/8/k7/8 b - - 8 7	c8=R Ra4 Kb3 Kb1 Kxa4 Kb2 Kb4 Ka2 Rc7 Kb2 Rc6 Ka2 Rc8	\\x01050505050505050500000000	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-1320,1328,-1340,1320}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,2,2}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,28,65,52,75}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,6,12,8,9}	\N	\N	\N
6	1	1	1	1	0	\N	0	15778	4	26	2026-12-25 17:41:21.324777+00	2224646894184439589	1	10	\N	\N	t	\\x3ec73d57d85c1626011f94730bf023f5	random	illegal.sh	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 1	a3	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	2	1	1	0	0	\N	0	8526	21	0	2026-12-25 17:41:21.343046+00	7827441161918007465	2	10	\N	\N	t	\\x4566d1a18fe7903babe721c5a28819c8	illegal.sh	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1		\N	\N	\N	\N	\N	\N	\N	\N	\N
6	3	2	1	1	0	\N	0	3903	3	26	2026-12-25 17:41:21.343057+00	3559528202511731487	1	10	\N	\N	t	\\xef4a80e19419c23c8e9ef64ebbfc41cc	random	illegal.sh	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR b KQkq - 0 1	a4	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	4	2	1	0	0	\N	0	4043	44	0	2026-12-25 17:41:21.359127+00	7827441161918007465	2	10	\N	\N	t	\\xe6591d32955f51513bb5ba95676010c1	illegal.sh	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1		\N	\N	\N	\N	\N	\N	\N	\N	\N
7	1	1	1	20	8	\N	28	9	3	5	2026-12-25 17:41:22.807108+00	4580668930574341998	3	7	\N	\N	t	\\x7ab550bc97baf96f9350dda8bffe24ce	easy	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1Qb1r/p1p2ppp/n3P3/5nk1/3N4/P4P2/1P1PP1PP/RNB1KB1R w KQ - 1 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 f3 d5 Qa4+ b5 Qxb5+ Ke7 cxd5 Qe8 Qxe8+ Kf6 dxe6 Kg5	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	2	1	1	20	8	\N	28	6	2	3	2026-12-25 17:41:22.80734+00	1028712902532602627	3	7	\N	\N	t	\\xc6f34041df529c2cdbbbff9626149c42	random	easy	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bqkb1r/pppp2pp/n3pp2/P7/1PP5/2N3P1/3P1n2/R1BQKB1R w KQkq - 0 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 a4 Nxd4 Nc3 f6 g3 Nxe2 a5 Ng1 h3 Nxh3 b4 Nxf2	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	3	2	2	20	8	\N	28	9	4	4	2026-12-25 17:41:22.863627+00	4580668930574341998	3	7	\N	\N	t	\\x4c6468dc3694520588f7149b6b5c54b2	easy	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1Qb1r/p1p2ppp/n3P3/5nk1/3N4/P4P2/1P1PP1PP/RNB1KB1R w KQ - 1 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 f3 d5 Qa4+ b5 Qxb5+ Ke7 cxd5 Qe8 Qxe8+ Kf6 dxe6 Kg5	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	4	2	2	20	8	\N	28	4	2	2	2026-12-25 17:41:22.863638+00	1028712902532602627	3	7	\N	\N	t	\\x7c3a1ac7e09c01d815edf4f24198cd74	random	easy	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bqkb1r/pppp2pp/n3pp2/P7/1PP5/2N3P1/3P1n2/R1BQKB1R w KQkq - 0 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 a4 Nxd4 Nc3 f6 g3 Nxe2 a5 Ng1 h3 Nxh3 b4 Nxf2	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	1	\N	1	15	3	1	9	14	6	6	2026-12-25 17:41:23.163328+00	6160166582017329279	3	7	\N	\N	t	\\x9ca432970718aa053b5d90201ec18ff0	easy	easy	one	Open games	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rn2k1nr/p1pp1ppR/8/4p1B1/4b3/8/PPP2PP1/RN1QK1N1 b Qkq - 0 8	e4 e5 Ba6 Bb4 Bxb7 Bxb7 h4 Qxh4 Rxh4 Bxd2+ Bxd2 Bd5 Bg5 Bxe4 Rxh7	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	2	\N	2	15	3	2	9	5	4	1	2026-12-25 17:41:23.163336+00	277872322487854209	3	7	\N	\N	t	\\x8c132b8010e81222f6354ee0c5cbe11a	easy	easy	one	Open games	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bqkbnr/1p1ppp1p/p6p/8/4P3/1PpP4/P1P1KPPP/R2Q1B1R b kq - 0 8	e4 c5 Nf3 Nc6 Ke2 Nd4+ Nxd4 cxd4 d3 a6 Bh6 gxh6 Nc3 dxc3 b3	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	3	\N	3	16	4	3	11	4	2	2	2026-12-25 17:41:23.163341+00	8382622036072307323	3	7	\N	\N	t	\\x9aa10ab8dc6e6c1106ef37514c744f55	easy	easy	one	French	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rn2k1nr/pbp2ppp/4p3/1p4BQ/3P4/8/PPPK1PBP/R5NR w kq - 2 9	e4 e6 d4 d5 exd5 Qxd5 Bg5 Qxg2 Bxg2 Bb4+ Nd2 Bxd2+ Kxd2 b5 Qh5 Bb7	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	4	\N	1	15	3	1	9	3	1	2	2026-12-25 17:41:23.163345+00	4646215466859311032	3	7	\N	\N	t	\\x916e388c9a8ccccf8f918866224ed1be	easy	easy	one	Open games	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnb1k1nr/p1pp1p1p/Q7/4p1p1/4P1P1/N7/P1PP1K1P/R1B3NR b kq - 0 8	e4 e5 Ba6 bxa6 g4 Qf6 b4 Bxb4 Qe2 Qxf2+ Kxf2 Ba3 Nxa3 g5 Qxa6	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	5	\N	2	15	3	2	9	3	2	1	2026-12-25 17:41:23.163457+00	7768941864656068608	3	7	\N	\N	t	\\x86fc9c9d2cc2c5dbeb54bc34e533f164	easy	easy	one	Open games	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1kb1r/pp1npp1p/6p1/q1p5/2P5/2N2N1P/PP2KPP1/R1B2B1R b kq - 0 8	e4 c5 Nf3 g6 Ke2 Nf6 c4 Nxe4 Nc3 Nxd2 Qxd2 Qa5 Qxd7+ Nxd7 h3	\N	\N	\N	\N	\N	\N	\N	\N	\N
9	1	\N	1	4	0	\N	0	\N	100000	200000	2020-01-02 00:00:00+00	7638149603493959199	2	1	\N	\N	t	\\x064db8aefb6c6637b5df783069f5d408	one	two	\N	\N	\N	{"Date": "2020.01.02", "Event": "Sample"}	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3	f3 e5 g4 Qh4#	\N	{-50,60,NULL,NULL}	\N	{8,9,NULL,NULL}	\N	{100000,200000,NULL,NULL}	\N	\N	\N
10	1	1	1	15	3	2	8	11	5	5	2026-12-25 17:41:23.633065+00	114395850734489649	3	7	\N	\N	t	\\xa179644220ef98c2718006a777cc2c3f	easy	random	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	2bqk2r/rPp1np1p/6p1/2b1P3/8/8/PP2PPPP/RNB1KBNR b KQk - 0 8	d4 d5 c4 e5 cxd5 Bc5 dxe5 g6 Qa4+ Nc6 dxc6 Ne7 Qxa7 Rxa7 cxb7	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	2	1	1	15	3	2	8	8	3	5	2026-12-25 17:41:23.633722+00	7807369411546314516	3	7	\N	\N	t	\\xba38db09108b43698708a29c04e81aa5	random	easy	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbq1bnr/pp1kp1pp/5p2/8/1P1p4/5PP1/PK2P2P/RNBQ1BNR b - - 1 8	d4 d5 c4 dxc4 Kd2 Kd7 f3 c3+ Kxc3 f6 g3 c5 b4 cxd4+ Kb2	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	3	2	2	15	3	2	8	64	2	62	2026-12-25 17:41:23.633728+00	8315025619680036858	3	7	\N	\N	t	\\x5c45f43a8cb4c00afe168b2f8e90263e	easy	medium	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	2bqkbnr/rpp1pppp/8/8/2p5/5PP1/PP2P2P/nNB1KBNR b k - 0 8	d4 d5 c4 dxc4 Qa4+ Nc6 Qxa7 Rxa7 Kd2 Nxd4 f3 Nb3+ Ke1 Nxa1 g3	\N	{NULL,NULL,NULL,53,NULL,88,NULL,1024,NULL,1206,NULL,1560,NULL,1560,NULL}	\N	{NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,28,NULL,23,NULL,32,NULL,38,NULL,74,NULL,42,NULL}	{NULL,NULL,NULL,17,1,9,0,6,0,9,0,15,1,6,0}	\N	\N	\N
10	4	2	2	15	3	2	8	51	50	1	2026-12-25 17:41:23.633733+00	6125893145118476145	3	7	\N	\N	t	\\x5cedb7ba8b91c42fba9b5248d992eb22	medium	easy	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1kbnr/1pp1p1pp/2n5/p7/4Q3/2N2N2/PP3PPP/R1B1KB1R b KQkq - 0 8	d4 d5 c4 dxc4 Nf3 Qxd4 Qxd4 a5 Qxc4 Nc6 Nc3 f5 e4 fxe4 Qxe4	\N	{NULL,NULL,NULL,NULL,-28,NULL,862,NULL,952,NULL,940,NULL,978,NULL,983}	\N	{NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,40,NULL,34,NULL,48,NULL,66,NULL,70,NULL,52}	{NULL,NULL,NULL,0,9,0,5,1,7,0,10,0,11,0,8}	\N	\N	\N
10	5	3	3	15	3	2	8	133	1	132	2026-12-25 17:41:23.634422+00	544644632114591990	3	7	\N	\N	t	\\xa71bfbc3a14737d8d9562dd62e5648df	random	medium	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rn2kb1r/ppp1pppp/5n2/3q4/P1p4P/3BP2R/1P1N1PP1/R1BbK1N1 b Qkq - 1 8	d4 d5 c4 dxc4 h4 Nf6 Nd2 Qxd4 e3 Qd5 a4 Bg4 Bd3 Bxd1 Rh3	\N	{NULL,NULL,NULL,53,NULL,103,NULL,207,NULL,88,NULL,188,NULL,1144,NULL}	\N	{NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,28,NULL,34,NULL,33,NULL,131,NULL,140,NULL,58,NULL}	{NULL,NULL,NULL,8,0,7,0,4,1,79,0,24,0,10,0}	\N	\N	\N
10	6	3	3	15	3	2	8	42	40	2	2026-12-25 17:41:23.634426+00	5584823257236762599	3	7	\N	\N	t	\\x78286bf1228adeeaef930f59adfb549c	medium	random	one	Queen's Gambit	D06	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkb1r/p5pp/2p4n/4P3/4PB2/5N2/PP3PPP/RN1QKB1R b KQkq - 0 8	d4 d5 c4 c6 cxd5 f5 dxc6 bxc6 Nf3 f4 Bxf4 e5 dxe5 Nh6 e4	\N	{NULL,NULL,NULL,NULL,12,NULL,85,NULL,154,NULL,286,NULL,357,NULL,383}	\N	{NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,38,NULL,69,NULL,37,NULL,29,NULL,37,NULL,57}	{NULL,NULL,NULL,0,6,0,12,0,5,1,3,1,5,0,9}	\N	\N	\N
11	1	1	1	24	8	\N	24	191	183	5	2026-12-25 17:41:23.741656+00	7328692961496182795	3	7	\N	\N	t	\\x66b4766cfeaad94f22abcad86f91d23e	medium	random	one	\N	\N	\N	nrbqkrnb/pppppppp/8/8/8/8/PPPPPPPP/NRBQKRNB w KQkq - 0 1	nrb2knb/3ppB2/1p3p1p/p7/1P1N1P2/1NP1P3/P1P2P1P/1RBQ1RK1 w - - 1 13	g3 c5 Be4 c4 e3 c3 b4 g6 Nb3 h6 Ne2 Qc7 dxc3 a5 O-O Qf4 gxf4 b6 Ned4 f6 Bxg6+ Rf7 Bxf7+ Kf8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,75,NULL,117,NULL,161,NULL,265,NULL,1239,NULL,1244,NULL,1399,NULL,1520,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,74,NULL,62,NULL,52,NULL,91,NULL,50,NULL,114,NULL,78,NULL,47,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,37,3,13,0,15,0,24,0,31,1,27,0,27,1,9,0}	\N	\N	\N
11	2	1	1	24	8	\N	24	108	5	103	2026-12-25 17:41:23.74198+00	58849003597046670	3	7	\N	\N	t	\\x415c643464d32d7e9b9b9ddd86e6b586	random	medium	one	\N	\N	\N	nrbqkrnb/pppppppp/8/8/8/8/PPPPPPPP/NRBQKRNB w KQkq - 0 1	nr1qkrn1/pp2pp1p/6p1/3p1b2/1P3P2/n3b1P1/3P1K1P/1RQ2R2 w kq - 0 13	g3 c5 Be4 c4 e3 c3 b4 g6 f4 d5 Bf5 Bxf5 Bb2 cxb2 Ne2 bxa1=N Nd4 Bxd4 a3 Nxc2+ Kf2 Nxa3 Qc1 Bxe3+	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,12,NULL,363,NULL,743,NULL,1015,NULL,1345,NULL,1638,NULL,1638,NULL,1862}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1,NULL,1}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,84,NULL,52,NULL,39,NULL,52,NULL,53,NULL,51,NULL,50,NULL,87}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,28,1,10,0,7,0,10,1,12,1,10,0,10,0,16}	\N	\N	\N
12	1	1	1	60	8	\N	23	65	7	56	2026-12-25 17:41:23.909576+00	6969992860637913531	2	6	35	29	f	\\x69ba8e7a6af59f7c7a6ead4006ac2912	random	easy	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	XXXXXOOOXXOXXOOOXXXOOOXOXXOXOXXOXXOOXXXOXXXXXXOOXXXXXOOOOOOOOOOX X	f5 f4 d3 c4 b3 d2 c2 b4 b5 d6 c5 b6 e2 d1 e7 a6 b7 b2 b1 a2 c3 b8 g3 f8 a5 f3 f2 a3 a4 g4 a1 g2 h2 e6 f7 h1 a7 f6 e8 h3 g6 c6 c7 f1 e3 a8 c8 c1 e1 h7 h4 g1 h6 d8 d7 h5 g5 g7 h8 g8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,200,NULL,200,NULL,0,NULL,-200,NULL,0,NULL,400,NULL,0,NULL,-600,NULL,-600,NULL,-600,NULL,-600,NULL,-200,NULL,200,NULL,400,NULL,1200,NULL,1400,NULL,1400,NULL,1600,NULL,1600,NULL,1200,NULL,800,NULL,800,NULL,400,NULL,-200,NULL,-200,NULL,600,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,50,NULL,55,NULL,60,NULL,40,NULL,39,NULL,32,NULL,53,NULL,130,NULL,46,NULL,84,NULL,56,NULL,50,NULL,47,NULL,57,NULL,48,NULL,43,NULL,45,NULL,32,NULL,30,NULL,40,NULL,25,NULL,31,NULL,23,NULL,21,NULL,10,NULL,7,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,7,1,2,1,2,1,2,0,2,0,2,0,2,0,4,0,2,0,3,1,2,0,3,0,2,1,2,0,3,0,2,1,2,0,2,0,1,0,2,0,1,0,2,0,2,0,1,0,0,1,1,0}	\N	\N	\N
12	2	1	1	61	8	\N	23	40	37	2	2026-12-25 17:41:23.910123+00	6893911248058890967	2	6	37	27	f	\\x12cf39d2ea7402b9c851b4821f43775f	easy	random	one	\N	\N	\N	---------------------------OX------XO--------------------------- X	XXXXXXXOXXXXOXXOXXXXXOXOXXXXXOXOOOXXOXXOOOOXXXXOOOOXXOXOOOOXOOOO O	f5 f4 d3 c4 b3 d2 c2 b4 e2 d1 f3 g4 f2 e6 a4 f1 g2 h1 h2 a2 b2 h3 h4 h5 f6 g5 h6 g3 b5 a6 e3 b1 c3 e1 a1 e7 g1 h7 c5 c6 a3 pass b7 a8 f7 f8 b6 a5 b8 c8 c1 d7 g8 a7 d6 h8 g6 e8 g7 c7 d8	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-700,NULL,-300,NULL,-500,NULL,-300,NULL,-500,NULL,-300,NULL,-100,NULL,-100,NULL,-100,NULL,-100,NULL,300,NULL,900,NULL,1100,NULL,1300,NULL,700,NULL,1300,NULL,NULL,NULL,800,NULL,400,NULL,800,NULL,1000,NULL,-200,NULL,-600,NULL,-800,NULL,-800,NULL,-1000,NULL}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,NULL,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL,2,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,26,NULL,44,NULL,53,NULL,33,NULL,28,NULL,28,NULL,17,NULL,22,NULL,49,NULL,57,NULL,39,NULL,34,NULL,48,NULL,57,NULL,13,NULL,15,NULL,NULL,NULL,25,NULL,26,NULL,19,NULL,25,NULL,22,NULL,20,NULL,15,NULL,18,NULL,3,NULL}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,2,0,3,0,2,0,2,0,2,0,1,0,1,0,1,0,2,0,3,0,2,0,1,1,1,0,2,0,1,0,1,0,0,0,2,0,1,0,1,0,1,0,2,0,1,0,1,0,1,0,0,1}	\N	\N	\N
13	1	\N	1	5	3	\N	8	15	8	3	2026-12-25 17:41:24.100423+00	5391355261781044919	0	7	6	3	f	\\x8466e234678921ce1d39cca68e7857fc	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------XO-------OX------OXX-----X------X------------- O	f5 d6 c3 d3 c7	\\x0101010400	{NULL,NULL,NULL,-300,-200}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,31,32}	{NULL,NULL,NULL,8,3}	\N	\N	\N
13	2	\N	2	5	1	\N	2	7	4	2	2026-12-25 17:41:24.100544+00	5405824001867080973	0	7	6	3	f	\\x84a8d71d5dd0b273923e06408968c030	opponent	learner	one	Tiger	\N	\N	---------------------------OX------XO--------------------------- X	------------------XO------XXX------OXX-----O-------------------- O	f5 d6 c3 d3 c4	\\x0103010000	{NULL,-300,NULL,-300,-200}	\N	{NULL,2,NULL,2,2}	{NULL,14,NULL,31,31}	{NULL,2,NULL,2,2}	\N	\N	\N
13	3	\N	3	5	3	\N	8	4	1	2	2026-12-25 17:41:24.100547+00	3388276166549833384	0	7	5	4	f	\\x118cd25fe53ed724e0bdcf87f25217fa	opponent	learner	one	Diagonal	\N	\N	---------------------------OX------XO--------------------------- X	---------------------------OX------OXX-----XOO----X------------- O	f5 f6 e6 d6 c7	\\x0102020000	{NULL,NULL,NULL,-100,-400}	\N	{NULL,NULL,NULL,2,2}	{NULL,NULL,NULL,15,49}	{NULL,NULL,NULL,1,2}	\N	\N	\N
14	1	\N	1	3	1	1	4	1	0	0	2026-12-25 17:41:24.390716+00	1712042503271388829	3	2	\N	\N	t	\\x090344b1a1b4b38cb57e18a6f4118d2e	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	8/8/8/8/2Q5/8/2K5/k7 b - - 0 2	c8=Q Rc4+ Qxc4	\\x010505	\N	\N	\N	\N	\N	\N	\N	\N
14	2	\N	2	13	1	2	4	43	13	29	2026-12-25 17:41:24.392556+00	4800087796193199537	3	7	\N	\N	t	\\x04e162de72e7937d62d2263c277816e5	medium	medium	one	\N	\N	\N	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	8/8/8/8/1KR5/8/k7/8 b - - 8 7	c8=R Ra4 Kb3 Kb1 Kxa4 Kb2 Kb4 Ka2 Rg8 Kb2 Rc8 Ka2 Rc4	\\x01050505050505050500000000	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,-1320,1328,-1340,1320}	\N	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,2,2}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,33,70,50,74}	{NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,24,7,5,6}	\N	\N	\N
15	1	1	1	1	0	\N	0	31360	3	21	2026-12-25 17:41:24.599081+00	2224646894184439589	1	10	\N	\N	t	\\x3ec73d57d85c1626011f94730bf023f5	random	illegal.sh	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/8/P7/1PPPPPPP/RNBQKBNR b KQkq - 0 1	a3	\N	\N	\N	\N	\N	\N	\N	\N	\N
15	2	1	1	0	0	\N	0	13137	17	0	2026-12-25 17:41:24.613374+00	7827441161918007465	2	10	\N	\N	t	\\x4566d1a18fe7903babe721c5a28819c8	illegal.sh	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1		\N	\N	\N	\N	\N	\N	\N	\N	\N
16	1	1	1	20	8	\N	28	5	1	3	2026-12-25 17:41:26.222377+00	4580668930574341998	3	7	\N	\N	t	\\x7ab550bc97baf96f9350dda8bffe24ce	easy	random	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1b1Qb1r/p1p2ppp/n3P3/5nk1/3N4/P4P2/1P1PP1PP/RNB1KB1R w KQ - 1 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 f3 d5 Qa4+ b5 Qxb5+ Ke7 cxd5 Qe8 Qxe8+ Kf6 dxe6 Kg5	\N	\N	\N	\N	\N	\N	\N	\N	\N
16	2	1	1	20	8	\N	28	3	1	1	2026-12-25 17:41:26.222452+00	1028712902532602627	3	7	\N	\N	t	\\xc6f34041df529c2cdbbbff9626149c42	random	easy	one	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	r1bqkb1r/pppp2pp/n3pp2/P7/1PP5/2N3P1/3P1n2/R1BQKB1R w KQkq - 0 11	Nf3 Nh6 a3 Nf5 Nd4 e6 c4 Na6 a4 Nxd4 Nc3 f6 g3 Nxe2 a5 Ng1 h3 Nxh3 b4 Nxf2	\N	\N	\N	\N	\N	\N	\N	\N	\N
18	1	\N	1	2	0	\N	0	222469	76192	4	2026-12-25 17:41:27.967826+00	7493601132201990796	2	13	\N	\N	t	\\x7dfd249b1d7393267d6f49aed2f003be	Guest	easy	\N	\N	\N	\N	rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1	rnbqkbnr/ppp1pppp/3p4/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2	e4 d6	\\x0000	\N	\N	\N	\N	{76192,4}	\N	\N	\N
\.
COPY arbiter_data.indexed_lines (index_id, game_number, unfinished, white_wins, black_wins, draws, result, start_key, head) FROM stdin;
1	6	0	0	0	1	3	\\xb1791d7fc9ae3d38	d4 d5 c4 c6 cxd5 f5 dxc6 bxc6 Nf3 f4 Bxf4 e5 dxe5 Nh6 e4 
1	2	0	0	0	2	3	\\xb1791d7fc9ae3d38	d4 d5 c4 dxc4 Kd2 Kd7 f3 c3+ Kxc3 f6 g3 c5 b4 cxd4+ Kb2 
1	4	0	0	0	3	3	\\xb1791d7fc9ae3d38	d4 d5 c4 dxc4 Nf3 Qxd4 Qxd4 a5 Qxc4 Nc6 Nc3 f5 e4 fxe4 Qxe4 
1	3	0	0	0	4	3	\\xb1791d7fc9ae3d38	d4 d5 c4 dxc4 Qa4+ Nc6 Qxa7 Rxa7 Kd2 Nxd4 f3 Nb3+ Ke1 Nxa1 g3 
1	5	0	0	0	5	3	\\xb1791d7fc9ae3d38	d4 d5 c4 dxc4 h4 Nf6 Nd2 Qxd4 e3 Qd5 a4 Bg4 Bd3 Bxd1 Rh3 
1	1	0	0	0	6	3	\\xb1791d7fc9ae3d38	d4 d5 c4 e5 cxd5 Bc5 dxe5 g6 Qa4+ Nc6 dxc6 Ne7 Qxa7 Rxa7 cxb7 
1	9	0	0	0	7	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+ Kxf7 Nxe5+ Nxe5 Qf3+ Nxf3+ gxf3 d5 exd5 Qxd5 O-O 
1	7	0	0	0	8	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 Nce7 Bd5 a5 Bxf7+ Kxf7 Nxe5+ Kf6 Qf3+ Kxe5 Qxf8 d5 Qxg8 
1	11	0	0	0	9	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 Nf6 Nxe5 Nxe5 g3 Nxc4 Rg1 Nxe4 Qe2 d5 Qd3 Bg4 Qf1 
1	12	0	0	0	10	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 Nge7 d4 Ng8 Nxe5 Bb4+ c3 Kf8 cxb4 f5 exf5 h5 Ng6+ 
1	10	0	0	0	11	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 Qh4 Nxh4 f5 Nxf5 Nce7 Ne3 Nc6 c3 Kd8 d4 Nxd4 cxd4 
1	8	0	0	0	12	3	\\xb1791d7fc9ae3d38	e4 e5 Nf3 Nc6 Bc4 b5 h4 a6 Be6 Qxh4 Bb3 Qxf2+ Kxf2 Ba3 Bc4 bxc4 Rg1 
\.
COPY arbiter_data.leaves (run_id, cell, games, white_half_points) FROM stdin;
8	1	2	2
8	3	2	2
8	2	2	2
\.
COPY arbiter_data.line_indexes (id, run_id, games) FROM stdin;
1	1	12
\.
COPY arbiter_data.live_runs (run_id, epoch, updated_at, games_in_play, games) FROM stdin;
\.
COPY arbiter_data.migrations (version, name, applied_at) FROM stdin;
1	001_runs	2026-12-25 17:41:19.151622+00
2	002_workers	2026-12-25 17:41:19.238962+00
3	003_indexes	2026-12-25 17:41:19.28718+00
4	004_simulations	2026-12-25 17:41:19.301389+00
5	005_validations	2026-12-25 17:41:19.329634+00
6	006_sweeps	2026-12-25 17:41:19.430868+00
7	007_whatifs	2026-12-25 17:41:19.455206+00
8	008_play	2026-12-25 17:41:19.476976+00
9	009_totals	2026-12-25 17:41:19.498963+00
10	010_read_only_views	2026-12-25 17:41:19.527521+00
\.
COPY arbiter_data.pairings (run_id, cell, first, second, wins, draws, losses, pentanomial, elo, elo95, los, discs) FROM stdin;
1	1	0	1	0	4	0	{0,0,2,0,0}	\N	\N	\N	\N
1	2	0	2	0	4	0	{0,0,2,0,0}	\N	\N	\N	\N
1	3	1	2	0	4	0	{0,0,2,0,0}	\N	\N	\N	\N
2	1	0	1	0	4	0	{0,0,2,0,0}	\N	\N	\N	\N
3	1	0	1	3	0	1	{0,0,1,0,1}	190.2707900393003	634.3006625620021	0.9204691604668853	{4,6,204,2,6,-44}
4	1	1	0	0	0	0	\N	\N	\N	\N	\N
6	1	0	1	4	0	0	{0,0,0,0,2}	\N	\N	\N	\N
9	1	0	1	0	0	1	\N	\N	\N	\N	\N
10	1	0	1	0	2	0	{0,0,1,0,0}	\N	\N	\N	\N
10	2	0	2	0	2	0	{0,0,1,0,0}	\N	\N	\N	\N
10	3	1	2	0	2	0	{0,0,1,0,0}	\N	\N	\N	\N
11	1	0	1	0	2	0	{0,0,1,0,0}	\N	\N	\N	\N
12	1	0	1	1	0	1	{0,0,1,0,0}	\N	\N	\N	{2,-4,136,1,-4,-60}
13	1	1	0	0	0	0	\N	\N	\N	\N	\N
15	1	0	1	2	0	0	{0,0,0,0,1}	\N	\N	\N	\N
18	1	0	1	0	0	1	\N	\N	\N	\N	\N
\.
COPY arbiter_data.play_games (run_id, game_number, id, undos, hints, drill) FROM stdin;
18	1	6152681445807511164	0	0	\N
\.
COPY arbiter_data.players (run_id, number, name, engine_name, sha256, options, limits, elo, elo95, pinned, earlier_sha256) FROM stdin;
1	0	easy	Arbiter easy	\N	{}	{}	0	160.50410062527328	f	{}
1	1	random	Arbiter random	\N	{}	{}	0	160.50410062527334	f	{}
1	2	medium	Arbiter medium	\N	{}	{"depth": 1}	0	160.5041006252733	f	{}
2	0	medium	Arbiter medium	\N	{}	{"depth": 1}	\N	\N	f	{}
2	1	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
3	0	easy	Arbiter easy	\N	{}	{}	95.42425094393249	160.50410009022497	f	{}
3	1	random	Arbiter random	\N	{}	{}	-95.42425094393248	160.50410009022497	f	{}
4	0	opponent	Arbiter easy	\N	{}	{}	\N	\N	f	{}
4	1	learner	Arbiter easy	\N	{}	{}	\N	\N	f	{}
4	2	analyst	Arbiter medium	\N	{}	{"depth": 1}	\N	\N	f	{}
5	0	medium	Arbiter medium	\N	{}	{"depth": 2}	\N	\N	f	{}
6	0	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
6	1	illegal.sh	Illegal	3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495	{}	{"nodes": 1}	\N	\N	t	{}
7	0	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
7	1	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
8	0	medium	Arbiter medium	\N	{}	{"depth": 2}	\N	\N	f	{}
8	1	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
9	0	one	\N	\N	{}	{}	\N	\N	f	{}
9	1	two	\N	\N	{}	{}	\N	\N	f	{}
10	0	easy	Arbiter easy	\N	{}	{}	0	226.98707365088677	f	{}
10	1	random	Arbiter random	\N	{}	{}	0	226.98707365088674	f	{}
10	2	medium	Arbiter medium	\N	{}	{"depth": 1}	0	226.98707365088674	f	{}
11	0	medium	Arbiter medium	\N	{}	{"depth": 1}	\N	\N	f	{}
11	1	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
12	0	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
12	1	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
13	0	opponent	Arbiter easy	\N	{}	{}	\N	\N	f	{}
13	1	learner	Arbiter easy	\N	{}	{}	\N	\N	f	{}
13	2	analyst	Arbiter medium	\N	{}	{"depth": 1}	\N	\N	f	{}
14	0	medium	Arbiter medium	\N	{}	{"depth": 2}	\N	\N	f	{}
15	0	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
15	1	illegal.sh	Illegal	3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495	{}	{"nodes": 1}	\N	\N	t	{}
16	0	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
16	1	random	Arbiter random	\N	{}	{}	\N	\N	f	{}
17	0	medium	Arbiter medium	\N	{}	{"depth": 2}	\N	\N	f	{}
17	1	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
18	0	Guest	\N	\N	{}	{}	\N	\N	f	{}
18	1	easy	Arbiter easy	\N	{}	{}	\N	\N	f	{}
\.
COPY arbiter_data.play_players (run_id, number, sort, settings) FROM stdin;
18	0	person	{"name": "Guest"}
18	1	bot	{"bot": "easy", "name": "easy"}
\.
COPY arbiter_data.position_indexes (id, run_id, games, game_count) FROM stdin;
1	1	{1,12}	12
\.
COPY arbiter_data.position_pages (index_id, first_key, last_key, keys, games) FROM stdin;
1	26789329968975975	9209232561761660133	{26789329968975975,41972251654371092,260449922695468416,301310480013897265,318360974676108146,327953250840158922,372344680666497957,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,413566257955888381,510198161049893642,540954745828231586,540954745828231586,540954745828231586,540954745828231586,540954745828231586,540954745828231586,549734602022323674,772986601992687391,846734344195252513,862901982590155783,864243344455166602,867942222113321401,961743504900998413,973348031164117154,977972317003680596,1037376474043592961,1050373013652634271,1159219001407876671,1179741482334006279,1239840906101949220,1249466172059993394,1267380545795112007,1392722021316685302,1459512956800414444,1530229972698912654,1581741999907051062,1630141948254896695,1782434126183394678,1905498248521123013,2100942381045888902,2100942381045888902,2100942381045888902,2100942381045888902,2100942381045888902,2100942381045888902,2122462777382461526,2134437660761000483,2168622337484904533,2207308409851139286,2223708751697768408,2231975798186250374,2262904032845999692,2485143416043073890,2514384466870257371,2527663896173798315,2646569625055126773,2653135439037724351,2670947051051236142,2770272973141540123,2795131496435321624,2807582301463874306,2846867437124407896,2856220037318423559,2886353105850521489,2921292029750316296,2926269670325602996,2942426742656693311,2942426742656693311,2942426742656693311,2942426742656693311,2942426742656693311,2942426742656693311,3203692872226075986,3335168789556181782,3378517944867872325,3613232294905341840,3639800026661449225,3777483622303369287,3778203876960910261,3917597678070528338,3971124662797723616,4019622916766597377,4027613147968518480,4108273819796624227,4118878822565829778,4118878822565829778,4118878822565829778,4118878822565829778,4118878822565829778,4118878822565829778,4120684429573514480,4199673012902196719,4202133953970166661,4269151473776902864,4294549411485486075,4294549411485486075,4294549411485486075,4294549411485486075,4294549411485486075,4294549411485486075,4345732345836097719,4514761354677350649,4526120046258273473,4531408430008430024,4543441333250024873,4545258574187763100,4545258574187763100,4545258574187763100,4545258574187763100,4545258574187763100,4545258574187763100,4717689453923584744,4724404070016062884,4731033421837047838,4736161710613943340,4836461880671506826,5148935155161637467,5464890247494363802,5596708571399375671,5646910538450827441,5651513550798364352,5665102782437954965,5681929634737885307,5718231621709269552,5751245159141347243,5800525233995928202,5876507658224710603,5934539500400855070,6004991130029221372,6004991130029221372,6004991130029221372,6004991130029221372,6004991130029221372,6004991130029221372,6085537411835205020,6165004248187527823,6192414354725376320,6249424460034353370,6249424460034353370,6249424460034353370,6249424460034353370,6249424460034353370,6249424460034353370,6337648385710545306,6350089066785415062,6433803399876532177,6584783567697627351,6595051621502247091,6648667290002602648,6655310893761343581,6801597072903728008,6831659505340646666,6831659505340646666,6831659505340646666,6831659505340646666,6833854862391654260,6900325944252087460,6967260876620616327,7018549362302894732,7018662553685648109,7101509530714093799,7140403399468590379,7397546858882577509,7421449075010618508,7579822814544768894,7595437732272588008,7772985913156755542,7929927467546874720,7966754860640223441,7986095840470429893,8013059477793240731,8024897265315529958,8251109634110805926,8311836010292235781,8492970911623887420,8522452454937181066,8544697495992393495,8559455844316388869,8585770358935553206,8591961324263184056,8634030924007535241,8669447653803214333,8672257771275618155,8740017791513092339,8796925048593630506,8830766787134241108,8866890522370856048,8908577965724582025,9020592735251769368,9054884058172032869,9061154046323013173,9101649479037770916,9186577745982228536,9209232561761660133}	{5,9,4,11,3,1,12,1,2,3,4,5,6,7,8,9,10,11,12,2,1,2,3,4,5,6,10,8,5,7,12,8,12,4,5,8,12,10,7,7,7,5,9,10,9,10,4,11,11,7,8,9,10,11,12,4,8,9,11,9,4,10,12,1,1,10,12,12,11,5,1,12,11,6,10,10,7,8,9,10,11,12,4,3,6,8,6,2,4,3,8,2,9,11,1,2,3,4,5,6,3,12,4,6,7,8,9,10,11,12,6,9,3,5,3,7,8,9,10,11,12,5,3,8,7,6,4,6,3,9,8,5,2,7,1,3,4,3,7,8,9,10,11,12,5,7,1,1,2,3,4,5,6,11,8,6,9,1,9,9,11,2,3,4,5,10,2,10,11,9,2,10,2,4,1,6,12,8,5,7,6,11,8,2,7,1,2,6,1,1,10,8,5,1,2,7,11,7,7,2,3,12,12,6}
\.
COPY arbiter_data.refusals (run_id, worker, reason, refused_at) FROM stdin;
\.
COPY arbiter_data.run_files (run_id, sha256) FROM stdin;
4	81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7
6	3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495
8	6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd
13	81c3e756c8c5320f93abe35561bad2bfd4dae507c28b746261e12283235faca7
15	3663d9f0b060fcc1737b5851b2bde800338c6b6c3b6a90fa33e2aa6d5eb32495
17	6b258115749d280d92e6a0fcb754e81938259bf116a500b7daf60b77fd6512dd
\.
COPY arbiter_data.simulation_cells (run_id, cell, positions, score_cap, probability, tree, mode, defense, learner_color) FROM stdin;
4	1	4	6400	\N	tiger	never-deviate	\N	black
4	2	4	6400	0.9	tiger	hybrid	\N	black
4	3	4	6400	\N	tiger	specific-defense	diagonal	black
13	1	4	6400	\N	tiger	never-deviate	\N	black
13	2	4	6400	0.9	tiger	hybrid	\N	black
13	3	4	6400	\N	tiger	specific-defense	diagonal	black
\.
COPY arbiter_data.simulation_figures (run_id, games, made_at, cost_s, figures) FROM stdin;
\.
COPY arbiter_data.simulation_games (run_id, game_number, cell, decisions, deviations, exit_ply, exit_score, final_score, broken_ply, deviation_ply, half_points, left_book, places, exit_by, exit_variation, exit_move, broken_rule, deviation_variation, deviation_move, deviation_position, structure, transposes_to) FROM stdin;
4	1	1	1	0	3	-30	-90	\N	\N	\N	\N	{0,1,2,3}	tree	f5 d6 c3	\N	\N	\N	\N	\N	\N	\N
4	2	2	1	1	3	-30	60	\N	2	\N	f	{0,1,2,3}	tree	f5 d6 c3	\N	\N	f5	d6	---------------------------OX------OXX-----O-------------------- X	\N	\N
4	3	3	1	0	3	120	-30	\N	\N	\N	\N	{0,1,2,3}	tree	f5 f6 e6	\N	\N	\N	\N	\N	\N	\N
4	4	1	1	0	3	-30	-30	\N	\N	\N	\N	{0,1,2,3}	tree	f5 d6 c3	\N	\N	\N	\N	\N	\N	\N
4	5	2	1	1	3	-30	-60	\N	2	\N	f	{0,1,2,3}	tree	f5 d6 c3	\N	\N	f5	d6	---------------------------OX------OXX-----O-------------------- X	\N	\N
4	6	3	1	0	3	120	-60	\N	\N	\N	\N	{0,1,2,3}	tree	f5 f6 e6	\N	\N	\N	\N	\N	\N	\N
13	1	1	1	0	3	-30	-90	\N	\N	\N	\N	{0,1,2,3}	tree	f5 d6 c3	\N	\N	\N	\N	\N	\N	\N
13	2	2	1	1	3	-30	60	\N	2	\N	f	{0,1,2,3}	tree	f5 d6 c3	\N	\N	f5	d6	---------------------------OX------OXX-----O-------------------- X	\N	\N
13	3	3	1	0	3	120	-30	\N	\N	\N	\N	{0,1,2,3}	tree	f5 f6 e6	\N	\N	\N	\N	\N	\N	\N
\.
COPY arbiter_data.simulation_totals (run_id, cell, games, decisions, deviations, games_deviated, games_broken, wins, draws, losses) FROM stdin;
4	1	2	2	0	0	0	0	0	0
4	2	2	2	2	2	0	0	0	0
4	3	2	2	0	0	0	0	0	0
13	1	1	1	0	0	0	0	0	0
13	2	1	1	1	1	0	0	0	0
13	3	1	1	0	0	0	0	0	0
\.
COPY arbiter_data.sprts (run_id, model, elo0, elo1, alpha, beta, games, wins, draws, losses, pentanomial, discs) FROM stdin;
2	normalized	0	50	0.05	0.05	4	0	4	0	{0,0,2,0,0}	\N
11	normalized	0	50	0.05	0.05	2	0	2	0	{0,0,1,0,0}	\N
\.
COPY arbiter_data.sweeps (run_id, points, games, repeatable) FROM stdin;
7	2	2	t
16	2	2	t
\.
COPY arbiter_data.sweep_cells (run_id, cell, setting, workers, cores, concurrency, total_cores, slots, wall_us, cpu_us, peak_rss_bytes, answers, answer_p50_us, answer_p99_us, answer_max_us, attempts, game_us, time_losses, games_hash) FROM stdin;
7	1	1	1	2	1	2	1	10812	704	17682432	1	5255	5255	5255	1	{7.5,8.7,8.969999999999999,9}	0	48dd608fbe2f4612182d949a45970576
7	2	2	1	2	2	2	2	5667	517	17813504	1	4422	4422	4422	1	{6.5,8.5,8.95,9}	0	48dd608fbe2f4612182d949a45970576
16	1	1	1	2	1	2	1	343	266	15613952	1	174	174	174	1	{4,4.8,4.98,5}	0	48dd608fbe2f4612182d949a45970576
\.
COPY arbiter_data.sweep_samples (run_id, cell, elapsed_us, interval_us, cpu_us, rss_bytes, worker) FROM stdin;
7	1	5659	5659	704	17682432	one
7	2	4638	4638	517	17813504	one
16	1	338	338	266	15613952	one
\.
COPY arbiter_data.tree_positions (run_id, tree, number, cell, variation, "position") FROM stdin;
8	0	1	\N		rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
8	0	2	\N	e4	rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
8	0	3	\N	e4 e5	rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
8	0	4	1	e4 e5 Ba6	rnbqkbnr/pppp1ppp/B7/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 2
8	0	5	\N	e4 c5	rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
8	0	6	2	e4 c5 Nf3	rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2
8	0	7	\N	e4 e6	rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
8	0	8	\N	e4 e6 d4	rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2
8	0	9	3	e4 e6 d4 d5	rnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3
17	0	1	\N		rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
17	0	2	\N	e4	rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
17	0	3	\N	e4 e5	rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
17	0	4	1	e4 e5 Ba6	rnbqkbnr/pppp1ppp/B7/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 2
17	0	5	\N	e4 c5	rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
17	0	6	2	e4 c5 Nf3	rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2
17	0	7	\N	e4 e6	rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
17	0	8	\N	e4 e6 d4	rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2
17	0	9	3	e4 e6 d4 d5	rnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3
\.
COPY arbiter_data.validated_trees (run_id, number, id, origin, color, positions, leaves) FROM stdin;
8	0	open-games	/inputs/chess-tree.json	white	9	3
17	0	open-games	/inputs/chess-tree.json	white	9	3
\.
COPY arbiter_data.validations (run_id, errors, warnings) FROM stdin;
8	0	2
17	0	1
\.
COPY arbiter_data.whatif_lines (run_id, cell, line_hash) FROM stdin;
5	2	4800087796193199537
5	2	3091066462248188893
5	1	1712042503271388829
14	2	4800087796193199537
14	1	1712042503271388829
\.
COPY arbiter_data.whatif_moves (run_id, cell, move, termination, wins, draws, losses, distinct_games, plies) FROM stdin;
5	1	c8=Q	\N	0	2	0	1	4
5	2	c8=R	\N	0	2	0	2	24
14	1	c8=Q	\N	0	1	0	1	2
14	2	c8=R	\N	0	1	0	1	12
\.
COPY arbiter_data.whatifs (run_id, source_run_id, source_game_number, ply, "position", color, played) FROM stdin;
5	\N	\N	0	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	white	\N
14	\N	\N	0	8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1	white	\N
\.
COPY arbiter_data.workers (name, host, slots, version, last_seen, games_played, key) FROM stdin;
one	host	1	0.1.0	2026-12-25 17:41:26.816024+00	63	\N
\.
SELECT pg_catalog.setval('arbiter_data.books_id_seq', 2, true);
SELECT pg_catalog.setval('arbiter_data.line_indexes_id_seq', 1, true);
SELECT pg_catalog.setval('arbiter_data.position_indexes_id_seq', 1, true);
SELECT pg_catalog.setval('arbiter_data.runs_id_seq', 18, true);
