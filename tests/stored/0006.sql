BEGIN TRANSACTION;
CREATE TABLE admin_actions (
	id INTEGER NOT NULL, 
	admin_id INTEGER, 
	action TEXT NOT NULL, 
	player_id INTEGER, 
	detail TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_admin_actions PRIMARY KEY (id), 
	CONSTRAINT fk_admin_actions_admin_id FOREIGN KEY(admin_id) REFERENCES players (id), 
	CONSTRAINT fk_admin_actions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE awards (
	id INTEGER NOT NULL, 
	chain_id INTEGER NOT NULL, 
	award VARCHAR(24) NOT NULL, 
	player_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_awards PRIMARY KEY (id), 
	CONSTRAINT fk_awards_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_awards_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_awards_chain_id_award_player_id UNIQUE (chain_id, award, player_id)
);
CREATE TABLE blocks (
	blocker_id INTEGER NOT NULL, 
	blocked_id INTEGER NOT NULL, 
	CONSTRAINT pk_blocks PRIMARY KEY (blocker_id, blocked_id), 
	CONSTRAINT fk_blocks_blocked_id FOREIGN KEY(blocked_id) REFERENCES players (id), 
	CONSTRAINT fk_blocks_blocker_id FOREIGN KEY(blocker_id) REFERENCES players (id)
);
CREATE TABLE browser_uses (
	browser TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_browser_uses PRIMARY KEY (browser, player_id), 
	CONSTRAINT fk_browser_uses_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "browser_uses" VALUES('T4qMveQwuJAM9rmU',1);
INSERT INTO "browser_uses" VALUES('-snEMuRY2HYUgcD8',2);
CREATE TABLE chains (
	id INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	original TEXT NOT NULL, 
	length INTEGER NOT NULL, 
	link_count INTEGER NOT NULL, 
	is_public BOOLEAN NOT NULL, 
	is_reserved BOOLEAN NOT NULL, 
	code TEXT, 
	opener_id INTEGER, 
	room_id INTEGER, 
	loop_id INTEGER, 
	relay_id INTEGER, 
	counts_for_month BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	reveal_due_at DATETIME, 
	revealed_at DATETIME, 
	saboteur_place INTEGER, 
	vote_closes_at DATETIME, 
	verdict VARCHAR(24), 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_chains PRIMARY KEY (id), 
	CONSTRAINT fk_chains_code FOREIGN KEY(code) REFERENCES codes (letters), 
	CONSTRAINT fk_chains_loop_id FOREIGN KEY(loop_id) REFERENCES loops (id), 
	CONSTRAINT fk_chains_opener_id FOREIGN KEY(opener_id) REFERENCES players (id), 
	CONSTRAINT fk_chains_relay_id FOREIGN KEY(relay_id) REFERENCES relays (id), 
	CONSTRAINT fk_chains_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT uq_chains_code UNIQUE (code), 
	CONSTRAINT uq_chains_loop_id UNIQUE (loop_id)
);
INSERT INTO "chains" VALUES(1,'chain','waiting','.b.yb/...../y.y../b..yb/.....',6,1,1,0,NULL,1,NULL,NULL,NULL,1,'2030-03-04 09:00:00.000000','2030-03-06 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(2,'loop','waiting','.y.b./...b./.y.../b...y/b.b..',4,0,0,0,NULL,NULL,NULL,1,NULL,1,'2030-03-04 09:00:06.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(3,'room','waiting','y.b../y...b/....y/b..y./b..y.',3,2,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(4,'room','waiting','...../y..b./yb.../...by/....y',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(5,'room','waiting','yb.b./y..../....b/..b../y.y.b',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
CREATE TABLE chat_lines (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	lobby_id INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_chat_lines_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id) ON DELETE CASCADE, 
	CONSTRAINT fk_chat_lines_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "chat_lines" VALUES(1,2,'table-1',1,'ada','Good luck','AGFICU7CJOcE','2030-03-04 09:00:06.000000');
INSERT INTO "chat_lines" VALUES(2,3,'hell-1',1,'ada','Good luck','v7PbSu6rJyCF','2030-03-04 09:00:06.000000');
CREATE TABLE closed_months (
	month INTEGER NOT NULL, 
	closed_at DATETIME NOT NULL, 
	CONSTRAINT pk_closed_months PRIMARY KEY (month)
);
CREATE TABLE codes (
	letters TEXT NOT NULL, 
	kind VARCHAR(24) NOT NULL, 
	CONSTRAINT pk_codes PRIMARY KEY (letters)
);
INSERT INTO "codes" VALUES('XRCQZM','match');
INSERT INTO "codes" VALUES('NJTPCR','match');
INSERT INTO "codes" VALUES('PSKXJZ','match');
INSERT INTO "codes" VALUES('YHTRHB','room');
CREATE TABLE contenders (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat_id INTEGER, 
	player_id INTEGER, 
	name TEXT NOT NULL, 
	has_left BOOLEAN NOT NULL, 
	bot_memory JSON, 
	bot_wakes_ms BIGINT, 
	bot_revision INTEGER NOT NULL, 
	score DOUBLE, 
	rank INTEGER, 
	titles JSON NOT NULL, 
	CONSTRAINT pk_contenders PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_contenders_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_contenders_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_contenders_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE SET NULL
);
INSERT INTO "contenders" VALUES(1,0,1,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(1,1,2,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,0,3,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,1,4,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,2,5,NULL,'The house',0,'{"phase": 1, "talks_at": 12972, "settles_at": 14023, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [1, 2, 3], "calls": [], "has_talked": true}',NULL,15,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,3,6,NULL,'The house 2',0,'{"phase": 1, "talks_at": 12469, "settles_at": 14780, "is_bold": false, "is_sociable": true, "is_honest": false, "long_number": 4, "short_numbers": [1, 2, 3], "calls": [], "has_talked": true}',NULL,14,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,4,7,NULL,'The house 3',0,'{"phase": 1, "talks_at": 12843, "settles_at": 14364, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [3, 1, 2], "calls": [], "has_talked": true}',NULL,13,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,5,8,NULL,'The house 4',0,'{"phase": 1, "talks_at": 12624, "settles_at": 14528, "is_bold": false, "is_sociable": true, "is_honest": false, "long_number": 5, "short_numbers": [3, 2, 1], "calls": [], "has_talked": true}',NULL,12,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,0,11,NULL,'The house',0,'{}',NULL,8,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,1,12,NULL,'The house 2',0,'{}',NULL,7,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,2,9,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,3,10,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,4,13,NULL,'The house 3',0,'{}',NULL,12,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,5,14,NULL,'The house 4',0,'{}',NULL,11,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(3,6,15,NULL,'The house 5',0,'{}',NULL,10,NULL,NULL,'[]');
CREATE TABLE dailies (
	day DATE NOT NULL, 
	mosaic TEXT NOT NULL, 
	copies INTEGER NOT NULL, 
	losses JSON NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (day)
);
CREATE TABLE daily_tries (
	player_id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	turn_id INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	fidelity INTEGER, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (player_id, day), 
	CONSTRAINT fk_daily_tries_day FOREIGN KEY(day) REFERENCES dailies (day), 
	CONSTRAINT fk_daily_tries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_daily_tries_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id) ON DELETE CASCADE, 
	CONSTRAINT uq_daily_tries_turn_id UNIQUE (turn_id)
);
CREATE TABLE devices (
	"key" TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY ("key"), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_devices_browser UNIQUE (browser)
);
INSERT INTO "devices" VALUES('xpPssdqVDYxlCTrNx2ABIKw9','T4qMveQwuJAM9rmU',1);
INSERT INTO "devices" VALUES('J_68jBv5x-aQd2DLBqhx3hzw','-snEMuRY2HYUgcD8',2);
CREATE TABLE duels (
	stake INTEGER NOT NULL, 
	mosaics JSON NOT NULL, 
	winner_id INTEGER, 
	id INTEGER NOT NULL, 
	sender_id INTEGER NOT NULL, 
	recipient_id INTEGER NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	closes_at DATETIME NOT NULL, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_duels PRIMARY KEY (id), 
	CONSTRAINT fk_duels_recipient_id FOREIGN KEY(recipient_id) REFERENCES players (id), 
	CONSTRAINT fk_duels_sender_id FOREIGN KEY(sender_id) REFERENCES players (id), 
	CONSTRAINT fk_duels_winner_id FOREIGN KEY(winner_id) REFERENCES players (id)
);
INSERT INTO "duels" VALUES(10,'["...../.yy.b/.y.bb/y..../...y.", "....y/...by/b..y./.b.../..b..", "....y/b.yb./...y./...y./y.b..", "y.bby/...../.b.../y..y./..y..", "..b../b..../y.bb./b..b./...yb"]',NULL,1,1,2,'playing','2030-03-06 09:00:06.000000','4ebLbYBbbnHh','2030-03-04 09:00:06.000000',1,'standard');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at DATETIME NOT NULL, 
	downtime_ms BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
CREATE TABLE letters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player_id INTEGER NOT NULL, 
	purpose VARCHAR(24) NOT NULL, 
	address TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_letters_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_letters_player_id_purpose UNIQUE (player_id, purpose)
);
CREATE TABLE links (
	id INTEGER NOT NULL, 
	chain_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	player_id INTEGER, 
	task TEXT NOT NULL, 
	grid TEXT NOT NULL, 
	description TEXT, 
	fidelity INTEGER, 
	points INTEGER, 
	flag VARCHAR(24), 
	is_sabotage BOOLEAN NOT NULL, 
	is_counted BOOLEAN NOT NULL, 
	ballot INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_links_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_links_chain_id_position UNIQUE (chain_id, position)
);
INSERT INTO "links" VALUES(1,1,1,1,'copy','...yb/...../y.y../b..yb/.....',NULL,875,875,NULL,0,1,NULL,'2030-03-04 09:00:06.000000');
INSERT INTO "links" VALUES(2,5,1,NULL,'copy','yb.b./...../y...b/..b.b/y.y..',NULL,636,NULL,NULL,0,0,NULL,'2030-03-04 09:01:18.000000');
INSERT INTO "links" VALUES(3,3,1,1,'copy','..b../y...b/....y/b..y./b..y.',NULL,889,889,NULL,0,0,NULL,'2030-03-04 09:01:24.000000');
INSERT INTO "links" VALUES(4,4,1,2,'copy','...../...b./yb.../...by/....y',NULL,857,857,NULL,0,0,NULL,'2030-03-04 09:01:30.000000');
INSERT INTO "links" VALUES(5,3,2,NULL,'copy','..b../y..b./....y/y..y./...y.',NULL,611,NULL,NULL,0,0,NULL,'2030-03-04 09:01:30.000000');
CREATE TABLE lobbies (
	id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	settings JSON NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	is_locked BOOLEAN NOT NULL, 
	launches INTEGER NOT NULL, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	stamp INTEGER NOT NULL, 
	poll_epoch INTEGER NOT NULL, 
	CONSTRAINT pk_lobbies PRIMARY KEY (id), 
	CONSTRAINT fk_lobbies_code FOREIGN KEY(code) REFERENCES codes (letters), 
	CONSTRAINT uq_lobbies_code UNIQUE (code)
);
INSERT INTO "lobbies" VALUES(1,'XRCQZM','soul','{"pace": "original", "strength": "2"}','playing',0,1,'At0yoxCBiCd3','2030-03-04 09:00:06.000000',4,1688521708);
INSERT INTO "lobbies" VALUES(2,'NJTPCR','pathcat','{"pace": "original"}','playing',0,1,'hQdV319_7tCM','2030-03-04 09:00:06.000000',12,1865526803);
INSERT INTO "lobbies" VALUES(3,'PSKXJZ','advent','{"pace": "original"}','playing',0,1,'AZynieeQ326K','2030-03-04 09:00:06.000000',10,296850040);
INSERT INTO "lobbies" VALUES(4,'YHTRHB','room','{"level": "1", "variant": "standard"}','playing',0,1,'Ri2gWjdknE2R','2030-03-04 09:01:18.000000',6,1809268968);
CREATE TABLE loops (
	length INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	sender_id INTEGER NOT NULL, 
	recipient_id INTEGER NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	closes_at DATETIME NOT NULL, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_loops PRIMARY KEY (id), 
	CONSTRAINT fk_loops_recipient_id FOREIGN KEY(recipient_id) REFERENCES players (id), 
	CONSTRAINT fk_loops_sender_id FOREIGN KEY(sender_id) REFERENCES players (id)
);
INSERT INTO "loops" VALUES(4,1,2,1,'playing','2030-03-06 09:00:06.000000','vFEzNYCOdqDP','2030-03-04 09:00:06.000000',1,'standard');
CREATE TABLE matches (
	id INTEGER NOT NULL, 
	lobby_id INTEGER NOT NULL, 
	launch INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	settings JSON NOT NULL, 
	seed TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state JSON NOT NULL, 
	state_at_ms BIGINT NOT NULL, 
	deadline_ms BIGINT, 
	is_slow BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT uq_matches_lobby_id_launch UNIQUE (lobby_id, launch)
);
INSERT INTO "matches" VALUES(1,1,1,'soul','{"pace": "original", "verdicts": "delayed", "strength": "2"}','5935181c323b0914da97f4cbf294345a',1,'{"pace_name": "original", "has_delayed_verdicts": true, "rounds": [[[[1, "size", 2, ""], [2, "exactly", 2, "square"], [3, "touching", 1, ""]], [4, [5, 16, 19, 24, 12, 22, 1, 20, 13, 10, 6, 23, 14, 25, 8, 9]]], [[[1, "size", 3, ""], [2, "exactly", 2, "square"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "row"]], [4, [14, 10, 17, 0, 7, 25, 1, 13, 8, 13, 22, 11, 16, 8, 21, 3]]], [[[1, "size", 3, ""], [2, "exactly", 2, "square"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [6, "at_least", 1, "circle"]], [4, [15, 10, 22, 20, 17, 4, 16, 25, 12, 0, 21, 7, 2, 1, 3, 14]]], [[[1, "size", 3, ""], [2, "exactly", 2, "square"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [6, "at_least", 1, "circle"], [7, "spread", 2, "row"]], [4, [21, 0, 19, 20, 13, 0, 22, 2, 3, 10, 16, 12, 15, 18, 22, 17]]], [[[1, "size", 3, ""], [2, "exactly", 2, "square"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [7, "spread", 2, "row"], [8, "different", 0, "colour"]], [5, [4, 11, 5, 22, 24, 13, 1, 16, 23, 19, 7, 6, 3, 20, 0, 25, 17, 1, 8, 26]]], [[[1, "size", 3, ""], [2, "exactly", 2, "triangle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [7, "spread", 2, "row"], [8, "different", 0, "colour"]], [5, [21, 2, 14, 17, 12, 3, 11, 6, 15, 5, 10, 0, 16, 23, 8, 9, 13, 11, 26, 4]]], [[[1, "size", 3, ""], [2, "exactly", 1, "triangle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [7, "spread", 2, "row"], [8, "different", 0, "colour"]], [5, [26, 15, 5, 3, 18, 19, 8, 7, 4, 23, 25, 2, 9, 1, 8, 16, 12, 19, 14, 22]]], [[[1, "size", 3, ""], [2, "exactly", 1, "triangle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [5, "shared_line", 1, "column"], [7, "spread", 2, "row"], [9, "edge", 3, "edge"]], [5, [17, 15, 19, 8, 25, 5, 18, 0, 11, 21, 16, 14, 20, 24, 26, 22, 12, 3, 10, 6, 13, 23, 4, 16, 1]]], [[[1, "size", 3, ""], [2, "exactly", 1, "triangle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [9, "edge", 3, "edge"]], [5, [18, 9, 17, 17, 23, 16, 11, 12, 26, 4, 22, 20, 7, 8, 19, 6, 21, 0, 10, 2, 25, 16, 22, 3, 15]]], [[[1, "size", 4, ""], [2, "exactly", 1, "triangle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [9, "edge", 3, "edge"], [10, "spread", 3, "row"]], [5, [5, 0, 24, 0, 12, 14, 10, 9, 4, 11, 16, 7, 20, 6, 21, 18, 25, 15, 13, 14, 2, 9, 3, 1, 19]]], [[[1, "size", 4, ""], [2, "exactly", 1, "circle"], [3, "touching", 1, ""], [4, "no_corner", 0, "corner"], [9, "edge", 3, "edge"], [10, "spread", 3, "row"], [11, "no_diagonal", 0, ""]], [5, [0, 4, 20, 9, 23, 21, 22, 18, 5, 12, 19, 10, 11, 16, 7, 17, 6, 24, 14, 13, 2, 3, 1, 8, 25]]]], "ends_at": 360000, "number": 1, "phase": "play", "players": [[false, false, null, null, null], [false, false, null, null, null]], "calls": [], "pending": [], "invocations": [], "peeks": [], "endings": []}',60000,360000,0,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(2,2,1,'pathcat','{"pace": "original"}','6f20d2dbcb13f81eea10d7d752103dce',2,'{"pace": "original", "board": ["6\u00d71\u00d77\u00f7\u22125\u00f78+44\u00f71^9\u00f7\u22125+2\u221229+8\u22126\u00d7+3\u221a7\u00d73"], "worths": [10, 6, 9, 7, 8, 7, 6, 9, 8, 10], "starts": ["F2", "A1", "E1", "D4", "B4", "E5"], "ends_at": 86400000, "phase": 1, "plans": [[null, null, null, null, null, false], [null, null, null, null, null, false], ["B6", null, 1, null, null, true], ["F2", null, 1, null, null, true], ["D4", null, 3, null, null, true], ["D4", null, 3, null, null, true]], "picks": [], "moves": [], "votes": [], "peeks": []}',24000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(3,3,1,'advent','{"pace": "original"}','f03745e648d1342b1a997705170e9b14',1,'{"pace": "original", "seed": 319301713046875087824159871457765006100, "codenames": ["", "", "Dusk", "Imp", "Wraith", "Raven", "Ash"], "objectives": [[["contains", "J"], "JACKETS", "PACKETS"], [["first in span", "A E"], "DOOMS", "ROOMS"], [["first in span", "I M"], "JEANS", "BEANS"], [["length", "4"], "LURK", "LURKS"], [["middle", "vowel"], "PER", "PEER"], [["ends in order", "later"], "RIDDEN", "HIDDEN"], [["first vowel", "U"], "DRUG", "DRAG"], [["neither", "L R"], "FAN", "FAR"], [["second", "W"], "SWEAT", "SEAT"], [["contains", "F"], "FIND", "KIND"], [["count", "vowel 4"], "AERIAL", "SERIAL"], [["neighbours", "AR"], "CLEARED", "CLEANED"], [["count", "consonant 2"], "COME", "COMES"], [["before", "E O"], "HELLO", "HELL"], [["twice", "S"], "BASICS", "BASIC"], [["in a row", "2 vowel"], "LOOKED", "LOCKED"], [["last vowel", "A"], "TACK", "TICK"], [["alternates", "vowel"], "ORIGIN", "ORIGINS"], [["twice", "B"], "BOBS", "BOYS"], [["last in span", "D H"], "PRIME", "PRIMES"], [["double", "vowel"], "BEER", "BEAR"], [["double", "consonant"], "INNER", "INFER"], [["first", "T"], "TIRING", "HIRING"], [["last", "S"], "LOWERS", "LOWER"], [["before", "S R"], "SUMMER", "SUMMED"], [["last vowel", "I"], "COIN", "CON"]], "deals": [[[["BO", "ES", "EU", "OO"], ["BR", "CS", "EO", "LO"], ["EO", "EP", "HS", "HW"]], "AADEFNNOSSTV"], [[["AE", "EO", "II", "OO"], ["HO", "LT", "OU", "RT"], ["AA", "AO", "EW", "UY"]], "EEEHIIIJSXYZ"], [[["AH", "AT", "EU", "IW"], ["AU", "BN", "EM", "GR"], ["AW", "DL", "EW", "OT"]], "AABCEGOTTUYZ"], [[["AE", "AN", "JU", "SU"], ["EJ", "EN", "HS", "LU"], ["BO", "ES", "EU", "OS"]], "CDEEIIINOTUV"], [[["AO", "AW", "DU", "EP"], ["EH", "ER", "FN", "FT"], ["EH", "IT", "OT", "RW"]], "AAEGHIKNQUUU"], [[["CO", "IJ", "IM", "IT"], ["EN", "EP", "LT", "NX"], ["EK", "EL", "FF", "IO"]], "ADEEELOPSUWY"], [[["AI", "AN", "AY", "IS"], ["AB", "AP", "IO", "LO"], ["BN", "EI", "IU", "OX"]], "ADEEEFLMNRSX"], [[], ""]], "ends_at": 86400000, "hands": ["", "", "", "", "", "", ""], "plans": [[[[1, 3, 6, 7, 9, 10], "", "D"], [], true], [[[1, 3, 6, 7, 8, 10], "", ""], [], true], [null, [], false], [null, [], false], [[[0, 2, 2], "B", ""], [], true], [[[3, 1, 1], "C", ""], [], true], [[[1, 2, 2], "S", ""], [], true]], "history": [], "notes": []}',12000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
CREATE TABLE month_places (
	month INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	links INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	paid_place INTEGER, 
	credits INTEGER NOT NULL, 
	CONSTRAINT pk_month_places PRIMARY KEY (month, rank), 
	CONSTRAINT fk_month_places_month FOREIGN KEY(month) REFERENCES closed_months (month), 
	CONSTRAINT fk_month_places_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE month_scores (
	month INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	links INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	eighth_link_at DATETIME, average DOUBLE, 
	CONSTRAINT pk_month_scores PRIMARY KEY (month, player_id), 
	CONSTRAINT fk_month_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "month_scores" VALUES(203003,1,1,875,NULL,NULL);
CREATE TABLE movements (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	amount INTEGER NOT NULL, 
	balance INTEGER NOT NULL, 
	reason TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_movements PRIMARY KEY (id), 
	CONSTRAINT fk_movements_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_movements_key UNIQUE ("key")
);
INSERT INTO "movements" VALUES(1,'welcome:1',1,100,100,'Welcome to Mnemosaic','2030-03-04 09:00:00.000000');
INSERT INTO "movements" VALUES(2,'welcome:2',2,100,100,'Welcome to Mnemosaic','2030-03-04 09:00:00.000000');
INSERT INTO "movements" VALUES(3,'duel:1:stake:1',1,-10,90,'Stake in duel 1','2030-03-04 09:00:06.000000');
INSERT INTO "movements" VALUES(4,'duel:1:stake:2',2,-10,90,'Stake in duel 1','2030-03-04 09:00:06.000000');
CREATE TABLE moves (
	id INTEGER NOT NULL, 
	match_id INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	action JSON NOT NULL, 
	nonce TEXT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (id), 
	CONSTRAINT fk_moves_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "moves" VALUES(1,3,12000,0,'{"do": "draw", "round": "1", "tile1": "on", "tile3": "on", "tile6": "on", "tile7": "on", "tile9": "on", "tile10": "on", "ban": "D"}','');
INSERT INTO "moves" VALUES(2,3,12000,1,'{"do": "draw", "round": "1", "tile1": "on", "tile3": "on", "tile6": "on", "tile7": "on", "tile8": "on", "tile10": "on"}','');
INSERT INTO "moves" VALUES(3,3,12000,4,'{"do": "draw", "round": "1", "bucket0": "0", "bucket1": "2", "bucket2": "2", "gift": "B"}','');
INSERT INTO "moves" VALUES(4,3,12000,5,'{"do": "draw", "round": "1", "bucket0": "3", "bucket1": "1", "bucket2": "1", "gift": "C"}','');
INSERT INTO "moves" VALUES(5,3,12000,6,'{"do": "draw", "round": "1", "bucket0": "1", "bucket1": "2", "bucket2": "2", "gift": "S"}','');
INSERT INTO "moves" VALUES(6,3,12000,0,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(7,3,12000,1,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(8,3,12000,4,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(9,3,12000,5,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(10,3,12000,6,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(11,2,24000,2,'{"do": "place", "phase": "1", "cells": "B6"}','');
INSERT INTO "moves" VALUES(12,2,24000,3,'{"do": "place", "phase": "1", "cells": "F2"}','');
INSERT INTO "moves" VALUES(13,2,24000,4,'{"do": "place", "phase": "1", "cells": "D4"}','');
INSERT INTO "moves" VALUES(14,2,24000,5,'{"do": "place", "phase": "1", "cells": "D4"}','');
INSERT INTO "moves" VALUES(15,2,24000,2,'{"do": "pick", "phase": "1", "number": "1"}','');
INSERT INTO "moves" VALUES(16,2,24000,3,'{"do": "pick", "phase": "1", "number": "1"}','');
INSERT INTO "moves" VALUES(17,2,24000,4,'{"do": "pick", "phase": "1", "number": "3"}','');
INSERT INTO "moves" VALUES(18,2,24000,5,'{"do": "pick", "phase": "1", "number": "3"}','');
INSERT INTO "moves" VALUES(19,2,24000,2,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(20,2,24000,3,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(21,2,24000,4,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(22,2,24000,5,'{"do": "confirm", "phase": "1"}','');
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	kind VARCHAR(24) NOT NULL, 
	subject INTEGER NOT NULL, 
	about TEXT NOT NULL, 
	is_read BOOLEAN NOT NULL, 
	other_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (id), 
	CONSTRAINT fk_notices_other_id FOREIGN KEY(other_id) REFERENCES players (id), 
	CONSTRAINT fk_notices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_notices_kind_subject_player_id UNIQUE (kind, subject, player_id)
);
INSERT INTO "notices" VALUES(3,1,'duel_turn',1,'Level 1 · Standard',0,2,'2030-03-04 09:00:06.000000');
INSERT INTO "notices" VALUES(4,2,'duel_turn',1,'Level 1 · Standard',0,1,'2030-03-04 09:00:06.000000');
INSERT INTO "notices" VALUES(5,1,'match_turn',2,'Path Cat',0,NULL,'2030-03-04 09:00:06.000000');
INSERT INTO "notices" VALUES(6,2,'match_turn',2,'Path Cat',0,NULL,'2030-03-04 09:00:06.000000');
INSERT INTO "notices" VALUES(7,1,'match_turn',3,'Advent of Language',0,NULL,'2030-03-04 09:00:06.000000');
INSERT INTO "notices" VALUES(8,2,'match_turn',3,'Advent of Language',0,NULL,'2030-03-04 09:00:06.000000');
CREATE TABLE pictures (
	chain_id INTEGER NOT NULL, 
	gif BLOB NOT NULL, 
	png BLOB NOT NULL, 
	CONSTRAINT pk_pictures PRIMARY KEY (chain_id), 
	CONSTRAINT fk_pictures_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id)
);
CREATE TABLE places (
	room_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat_id INTEGER, 
	player_id INTEGER, 
	name TEXT NOT NULL, 
	misses INTEGER NOT NULL, 
	has_declined BOOLEAN NOT NULL, 
	ballot INTEGER, 
	CONSTRAINT pk_places PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_places_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_places_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_places_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE SET NULL
);
INSERT INTO "places" VALUES(1,0,16,1,'ada',0,0,NULL);
INSERT INTO "places" VALUES(1,1,17,2,'Bob',0,0,NULL);
INSERT INTO "places" VALUES(1,2,18,NULL,'The house',0,0,NULL);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	nickname TEXT NOT NULL, 
	login TEXT, 
	password_hash TEXT, 
	shows_initials BOOLEAN, 
	credits INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	blocked_at DATETIME, 
	closed_at DATETIME, email TEXT, is_admin BOOLEAN DEFAULT 0 NOT NULL, wants_reminders BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_no_debt CHECK (credits >= 0), 
	CONSTRAINT uq_players_login UNIQUE (login)
);
INSERT INTO "players" VALUES(1,'ada','ada','$argon2id$v=19$m=19456,t=2,p=1$JQNq8fRQzwyR3ihOK+1r/A$/LL+9c3iJPPYl/ubMIfb518M6lEdObuVkVp7/l4BRDs',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(2,'bob','bob','$argon2id$v=19$m=19456,t=2,p=1$R+Ya7JbiEX2quYh6YZTmUw$l8t7BVxZi64VKUW57MMmucn30u6KiiifYioYw8OplGk',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0);
CREATE TABLE relays (
	id INTEGER NOT NULL, 
	team_size INTEGER NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	closes_at DATETIME NOT NULL, 
	winning_team INTEGER, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_relays PRIMARY KEY (id)
);
CREATE TABLE "reports" (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	reporter_id INTEGER, 
	created_at DATETIME NOT NULL, 
	author_id INTEGER, 
	settled_at DATETIME, 
	was_upheld BOOLEAN, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_reports_kind_subject_reporter_id UNIQUE (kind, subject, reporter_id), 
	CONSTRAINT fk_reports_author_id FOREIGN KEY(author_id) REFERENCES players (id) ON DELETE SET NULL
);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	lobby_id INTEGER NOT NULL, 
	launch INTEGER NOT NULL, 
	stage VARCHAR(24) NOT NULL, 
	closes_at DATETIME, 
	round_number INTEGER NOT NULL, 
	was_deserted BOOLEAN NOT NULL, 
	revealed_at DATETIME, 
	saboteur_number INTEGER, 
	verdict VARCHAR(24), 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT uq_rooms_lobby_id_launch UNIQUE (lobby_id, launch)
);
INSERT INTO "rooms" VALUES(1,4,1,'rounds',NULL,2,0,NULL,NULL,NULL,1,'standard');
CREATE TABLE runners (
	id INTEGER NOT NULL, 
	relay_id INTEGER NOT NULL, 
	team INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_runners PRIMARY KEY (id), 
	CONSTRAINT fk_runners_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_runners_relay_id FOREIGN KEY(relay_id) REFERENCES relays (id), 
	CONSTRAINT uq_runners_relay_id_player_id UNIQUE (relay_id, player_id)
);
CREATE TABLE seats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	lobby_id INTEGER NOT NULL, 
	player_id INTEGER, 
	name TEXT NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	is_away BOOLEAN NOT NULL, 
	seen_at DATETIME, 
	resume_key TEXT NOT NULL, 
	stamp INTEGER NOT NULL, 
	poll_epoch INTEGER NOT NULL, side TEXT, former_player_id INTEGER, 
	CONSTRAINT fk_seats_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_lobby_id_player_id UNIQUE (lobby_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','mOqRClJnI8wsvTdX',4,2070920780,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','DL_ZW2WyFekJVbLb',3,952627770,NULL,NULL);
INSERT INTO "seats" VALUES(3,2,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','Klh3xkEfCn1Lbakh',12,1793074248,NULL,NULL);
INSERT INTO "seats" VALUES(4,2,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','gpZpBhkPv1Yniq4h',11,1705823718,NULL,NULL);
INSERT INTO "seats" VALUES(5,2,NULL,'The house','seated',0,0,NULL,'h5VLvSi2WMifuQeK',6,890150196,NULL,NULL);
INSERT INTO "seats" VALUES(6,2,NULL,'The house 2','seated',0,0,NULL,'GbDGt00D8smHYM6-',5,104224428,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,NULL,'The house 3','seated',0,0,NULL,'1g-wS7NyaL441ns4',4,1464450368,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,NULL,'The house 4','seated',0,0,NULL,'yb8LnznLyg47jKqw',3,880200931,NULL,NULL);
INSERT INTO "seats" VALUES(9,3,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','_s_nL1IPDSzt5tuF',14,1591075817,'hell',NULL);
INSERT INTO "seats" VALUES(10,3,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','7FrzAQTGd5ThZuNU',13,2016116273,'hell',NULL);
INSERT INTO "seats" VALUES(11,3,NULL,'The house','seated',0,0,NULL,'suYcR_SFo2ZIENNc',6,226133542,'heaven',NULL);
INSERT INTO "seats" VALUES(12,3,NULL,'The house 2','seated',0,0,NULL,'7nX0jFiwIR-2GU7m',5,740569923,'heaven',NULL);
INSERT INTO "seats" VALUES(13,3,NULL,'The house 3','seated',0,0,NULL,'COYvux7YrfeAcuMX',5,2097107268,'hell',NULL);
INSERT INTO "seats" VALUES(14,3,NULL,'The house 4','seated',0,0,NULL,'jy7Mo0hA6AO_4nVk',4,1843947042,'hell',NULL);
INSERT INTO "seats" VALUES(15,3,NULL,'The house 5','seated',0,0,NULL,'AORN05NpFFZDv2Br',3,1628757654,'hell',NULL);
INSERT INTO "seats" VALUES(16,4,1,'ada','seated',1,0,'2030-03-04 09:01:24.000000','u_Qnt3aCkpGll-xF',6,1338302066,NULL,NULL);
INSERT INTO "seats" VALUES(17,4,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','RFc89Z7VIXoj1193',5,1820488270,NULL,NULL);
INSERT INTO "seats" VALUES(18,4,NULL,'The house','seated',0,0,NULL,'LfVq53dpal0_Kh6F',4,607007413,NULL,NULL);
CREATE TABLE timers (
	kind VARCHAR(24) NOT NULL, 
	subject INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	claimable_at DATETIME NOT NULL, 
	revision INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	last_error TEXT, 
	CONSTRAINT pk_timers PRIMARY KEY (kind, subject)
);
INSERT INTO "timers" VALUES('month',203003,'2030-04-01 00:00:00.000000','2030-04-01 00:00:00.000000',0,0,NULL);
INSERT INTO "timers" VALUES('reveal',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',2144765913,0,NULL);
INSERT INTO "timers" VALUES('recall',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',807356975,0,NULL);
INSERT INTO "timers" VALUES('duel',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',1170469597,0,NULL);
INSERT INTO "timers" VALUES('turn',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1722039679,0,NULL);
INSERT INTO "timers" VALUES('lobby',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',364084783,0,NULL);
INSERT INTO "timers" VALUES('match',1,'2030-03-04 09:06:06.000000','2030-03-04 09:06:06.000000',2056584819,0,NULL);
INSERT INTO "timers" VALUES('lobby',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1668651087,0,NULL);
INSERT INTO "timers" VALUES('match',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1923692992,0,NULL);
INSERT INTO "timers" VALUES('lobby',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',910106944,0,NULL);
INSERT INTO "timers" VALUES('match',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1436230687,0,NULL);
INSERT INTO "timers" VALUES('lobby',4,'2030-03-05 09:01:18.000000','2030-03-05 09:01:18.000000',694720260,0,NULL);
INSERT INTO "timers" VALUES('turn',5,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',1283153042,0,NULL);
INSERT INTO "timers" VALUES('turn',6,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',795307112,0,NULL);
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	purpose VARCHAR(24) NOT NULL, 
	address TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (digest), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE turns (
	id INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	state VARCHAR(24) NOT NULL, 
	player_id INTEGER NOT NULL, 
	chain_id INTEGER, 
	duel_id INTEGER, 
	position INTEGER NOT NULL, 
	task TEXT NOT NULL, 
	prompt TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	is_saboteur BOOLEAN NOT NULL, 
	has_declined BOOLEAN NOT NULL, 
	nonce TEXT, 
	shown_at DATETIME, 
	hidden_at DATETIME, 
	closes_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	fidelity INTEGER, 
	points INTEGER, 
	flag VARCHAR(24), 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, is_look_lost BOOLEAN DEFAULT 0 NOT NULL, was_seen BOOLEAN DEFAULT 0 NOT NULL, was_cut_off BOOLEAN DEFAULT 0 NOT NULL, draft_number INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_turns_duel_id FOREIGN KEY(duel_id) REFERENCES duels (id), 
	CONSTRAINT fk_turns_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "turns" VALUES(1,'chain','sent',1,1,NULL,1,'copy','.b.yb/...../y.y../b..yb/.....','...yb/...../y.y../b..yb/.....',0,0,'2cR9BkDJAagD','2030-03-04 09:00:00.000000','2030-03-04 09:00:01.000000','2030-03-04 09:01:34.000000','2030-03-04 09:00:06.000000',875,875,NULL,1,'standard',0,1,0,1);
INSERT INTO "turns" VALUES(2,'loop','assigned',2,2,NULL,1,'copy','.y.b./...b./.y.../b...y/b.b..','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-05 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0);
INSERT INTO "turns" VALUES(3,'room','sent',1,3,NULL,1,'copy','y.b../y...b/....y/b..y./b..y.','..b../y...b/....y/b..y./b..y.',0,0,'olj7aYDV7L8y','2030-03-04 09:01:18.000000','2030-03-04 09:01:19.000000','2030-03-04 09:02:52.000000','2030-03-04 09:01:24.000000',889,889,NULL,1,'standard',0,1,0,1);
INSERT INTO "turns" VALUES(4,'room','sent',2,4,NULL,1,'copy','...../y..b./yb.../...by/....y','...../...b./yb.../...by/....y',0,0,'BZoDAh35G426','2030-03-04 09:01:24.000000','2030-03-04 09:01:25.000000','2030-03-04 09:02:58.000000','2030-03-04 09:01:30.000000',857,857,NULL,1,'standard',0,1,0,1);
INSERT INTO "turns" VALUES(5,'room','assigned',1,4,NULL,2,'copy','...../...b./yb.../...by/....y','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0);
INSERT INTO "turns" VALUES(6,'room','assigned',2,5,NULL,2,'copy','yb.b./...../y...b/..b.b/y.y..','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0);
CREATE INDEX ix_relays_state ON relays (state);
CREATE INDEX ix_timers_claimable_at ON timers (claimable_at);
CREATE INDEX ix_timers_due_at ON timers (due_at);
CREATE INDEX ix_browser_uses_player_id ON browser_uses (player_id);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_duels_recipient_id ON duels (recipient_id);
CREATE INDEX ix_duels_sender_id ON duels (sender_id);
CREATE INDEX ix_loops_recipient_id ON loops (recipient_id);
CREATE INDEX ix_loops_sender_id ON loops (sender_id);
CREATE INDEX ix_month_places_player_id ON month_places (player_id);
CREATE INDEX ix_month_scores_player_id ON month_scores (player_id);
CREATE INDEX ix_movements_player_id ON movements (player_id);
CREATE INDEX ix_notices_other_id ON notices (other_id);
CREATE INDEX ix_notices_player_id_is_read ON notices (player_id, is_read);
CREATE INDEX ix_runners_player_id ON runners (player_id);
CREATE INDEX ix_seats_is_away_seen_at ON seats (is_away, seen_at);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_chains_gallery ON chains (state, is_public, revealed_at, id);
CREATE INDEX ix_chains_opened ON chains (opener_id, created_at);
CREATE INDEX ix_chains_relay_id ON chains (relay_id);
CREATE INDEX ix_chains_room_id ON chains (room_id);
CREATE INDEX ix_chains_to_continue ON chains (state, is_public, reveal_due_at);
CREATE INDEX ix_contenders_player_id ON contenders (player_id);
CREATE INDEX ix_contenders_seat_id ON contenders (seat_id);
CREATE INDEX ix_moves_match_id_nonce ON moves (match_id, nonce);
CREATE INDEX ix_places_player_id ON places (player_id);
CREATE INDEX ix_places_seat_id ON places (seat_id);
CREATE INDEX ix_awards_player_id ON awards (player_id);
CREATE INDEX ix_links_player_id_chain_id ON links (player_id, chain_id);
CREATE INDEX ix_turns_chain_id_player_id ON turns (chain_id, player_id);
CREATE INDEX ix_turns_duel_id ON turns (duel_id);
CREATE INDEX ix_turns_player_id_state ON turns (player_id, state);
CREATE INDEX ix_turns_state_closes_at ON turns (state, closes_at);
CREATE INDEX ix_chat_lines_lobby_id_channel_id ON chat_lines (lobby_id, channel, id);
CREATE INDEX ix_chat_lines_player_id ON chat_lines (player_id);
CREATE INDEX ix_admin_actions_player_id ON admin_actions (player_id);
CREATE INDEX ix_tokens_expires_at ON tokens (expires_at);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_links_flagged ON links (id) WHERE flag IS NOT NULL;
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_author_id ON reports (author_id);
CREATE INDEX ix_reports_settled_at ON reports (settled_at);
CREATE INDEX ix_chains_gallery_variant ON chains (state, is_public, variant, revealed_at, id);
CREATE INDEX ix_month_scores_ranking ON month_scores (month, average, player_id);
CREATE INDEX ix_players_unranked ON players (id) WHERE blocked_at IS NOT NULL OR closed_at IS NOT NULL;
CREATE INDEX ix_daily_tries_day_fidelity ON daily_tries (day, fidelity);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seats',18);
INSERT INTO "sqlite_sequence" VALUES('chat_lines',2);
COMMIT;
