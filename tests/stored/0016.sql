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
INSERT INTO "alembic_version" VALUES('0016');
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
INSERT INTO "browser_uses" VALUES('QyPikbZgAj_weQn0',1);
INSERT INTO "browser_uses" VALUES('jdfkVXE32voFSRRa',2);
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
	variant TEXT NOT NULL, is_relaxed BOOLEAN DEFAULT 0 NOT NULL, is_casual BOOLEAN DEFAULT 0 NOT NULL, is_hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_chains PRIMARY KEY (id), 
	CONSTRAINT fk_chains_code FOREIGN KEY(code) REFERENCES codes (letters), 
	CONSTRAINT fk_chains_loop_id FOREIGN KEY(loop_id) REFERENCES loops (id), 
	CONSTRAINT fk_chains_opener_id FOREIGN KEY(opener_id) REFERENCES players (id), 
	CONSTRAINT fk_chains_relay_id FOREIGN KEY(relay_id) REFERENCES relays (id), 
	CONSTRAINT fk_chains_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT uq_chains_code UNIQUE (code), 
	CONSTRAINT uq_chains_loop_id UNIQUE (loop_id)
);
INSERT INTO "chains" VALUES(1,'chain','waiting','.b.y./....b/bbb.b/...../.y..y',6,1,1,0,NULL,1,NULL,NULL,NULL,1,'2030-03-04 09:00:00.000000','2030-03-06 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(2,'loop','waiting','.y.by/b..../...../.by.y/...yb',4,0,0,0,NULL,NULL,NULL,1,NULL,1,'2030-03-04 09:00:06.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(3,'room','waiting','...../..b.y/b..../bbbb./.yb..',3,2,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(4,'room','waiting','....y/.y.../...yb/..yy./.yby.',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(5,'room','waiting','.b.../.y.../y.byb/...yb/....b',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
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
INSERT INTO "chat_lines" VALUES(1,2,'table-1',1,'ada','Good luck','8ziftceuxKz2','2030-03-04 09:00:06.000000');
INSERT INTO "chat_lines" VALUES(2,3,'hell-1',1,'ada','Good luck','k4EE47k5cSHv','2030-03-04 09:00:06.000000');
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
INSERT INTO "codes" VALUES('JZJTPL','match');
INSERT INTO "codes" VALUES('JMWCWT','match');
INSERT INTO "codes" VALUES('MYYFSC','match');
INSERT INTO "codes" VALUES('ZXPXBF','room');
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
	titles JSON NOT NULL, emblem INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_contenders PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_contenders_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_contenders_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_contenders_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE SET NULL
);
INSERT INTO "contenders" VALUES(1,0,1,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]',0);
INSERT INTO "contenders" VALUES(1,1,2,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]',1);
INSERT INTO "contenders" VALUES(2,0,3,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]',0);
INSERT INTO "contenders" VALUES(2,1,4,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]',1);
INSERT INTO "contenders" VALUES(2,2,5,NULL,'Owlbot',0,'{"phase": 1, "talks_at": 12879, "settles_at": 14512, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 5, "short_numbers": [2, 1, 3], "calls": [], "has_talked": true}',NULL,15,NULL,NULL,'[]',2);
INSERT INTO "contenders" VALUES(2,3,6,NULL,'Foxbot',0,'{"phase": 1, "talks_at": 13055, "settles_at": 14572, "is_bold": false, "is_sociable": true, "is_honest": false, "long_number": 5, "short_numbers": [2, 1, 3], "calls": [], "has_talked": true}',NULL,14,NULL,NULL,'[]',3);
INSERT INTO "contenders" VALUES(2,4,7,NULL,'Yakbot',0,'{"phase": 1, "talks_at": 12753, "settles_at": 14263, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [2, 1, 3], "calls": [], "has_talked": true}',NULL,13,NULL,NULL,'[]',4);
INSERT INTO "contenders" VALUES(2,5,8,NULL,'Crabbot',0,'{"phase": 1, "talks_at": 12988, "settles_at": 14102, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 5, "short_numbers": [3, 1, 2], "calls": [], "has_talked": true}',NULL,12,NULL,NULL,'[]',5);
INSERT INTO "contenders" VALUES(3,0,11,NULL,'Owlbot',0,'{}',NULL,8,NULL,NULL,'[]',2);
INSERT INTO "contenders" VALUES(3,1,12,NULL,'Foxbot',0,'{}',NULL,7,NULL,NULL,'[]',3);
INSERT INTO "contenders" VALUES(3,2,9,1,'ada',0,NULL,NULL,0,NULL,NULL,'[]',0);
INSERT INTO "contenders" VALUES(3,3,10,2,'Bob',0,NULL,NULL,0,NULL,NULL,'[]',1);
INSERT INTO "contenders" VALUES(3,4,13,NULL,'Yakbot',0,'{}',NULL,12,NULL,NULL,'[]',4);
INSERT INTO "contenders" VALUES(3,5,14,NULL,'Crabbot',0,'{}',NULL,11,NULL,NULL,'[]',5);
INSERT INTO "contenders" VALUES(3,6,15,NULL,'Mothbot',0,'{}',NULL,10,NULL,NULL,'[]',6);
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
CREATE TABLE day_counts (
	day DATE NOT NULL, 
	name TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	CONSTRAINT pk_day_counts PRIMARY KEY (day, name)
);
CREATE TABLE devices (
	"key" TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY ("key"), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_devices_browser UNIQUE (browser)
);
INSERT INTO "devices" VALUES('eXjg9LqysyQCQmde6qdkYZ_m','QyPikbZgAj_weQn0',1);
INSERT INTO "devices" VALUES('dMFPgJdctzpUu1CCrJDuqAm2','jdfkVXE32voFSRRa',2);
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
INSERT INTO "duels" VALUES(10,'["by.y./...y./...b./yb.y./...b.", "b.y../.yby./...b./.b.../y.b..", "bb.../..b../...y./..b../..by.", ".b.../...b./y.yby/.b..b/y....", "b..../b.yy./...b./....b/...y."]',NULL,1,1,2,'playing','2030-03-06 09:00:06.000000','buX6-wPEuLL3','2030-03-04 09:00:06.000000',1,'standard');
CREATE TABLE former_guests (
	guest_id INTEGER NOT NULL, 
	heir_id INTEGER NOT NULL, 
	is_merged BOOLEAN, 
	month INTEGER, 
	CONSTRAINT pk_former_guests PRIMARY KEY (guest_id), 
	CONSTRAINT fk_former_guests_guest_id FOREIGN KEY(guest_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_former_guests_heir_id FOREIGN KEY(heir_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at DATETIME NOT NULL, 
	downtime_ms BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
CREATE TABLE last_backup (
	id INTEGER NOT NULL, 
	made_at DATETIME NOT NULL, 
	CONSTRAINT pk_last_backup PRIMARY KEY (id)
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
	created_at DATETIME NOT NULL, picture TEXT, is_hidden BOOLEAN DEFAULT 0 NOT NULL, has_stand_in BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_links_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_links_chain_id_position UNIQUE (chain_id, position)
);
INSERT INTO "links" VALUES(1,1,1,1,'copy','...y./....b/bbb.b/...../.y..y',NULL,889,889,NULL,0,1,NULL,'2030-03-04 09:00:06.000000',NULL,0,0);
INSERT INTO "links" VALUES(2,5,1,NULL,'copy','.b.../.y.../y.byb/...yb/....b',NULL,1000,NULL,NULL,0,0,NULL,'2030-03-04 09:01:18.000000',NULL,0,0);
INSERT INTO "links" VALUES(3,3,1,1,'copy','...../....y/b..../bbbb./.yb..',NULL,889,889,NULL,0,0,NULL,'2030-03-04 09:01:24.000000',NULL,0,0);
INSERT INTO "links" VALUES(4,4,1,2,'copy','...../.y.../...yb/..yy./.yby.',NULL,889,889,NULL,0,0,NULL,'2030-03-04 09:01:30.000000',NULL,0,0);
INSERT INTO "links" VALUES(5,3,2,NULL,'copy','...../....y/...../b..b./.yb..',NULL,625,NULL,NULL,0,0,NULL,'2030-03-04 09:01:30.000000',NULL,0,0);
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
	poll_epoch INTEGER NOT NULL, door TEXT DEFAULT 'r' NOT NULL, played JSON DEFAULT '[]' NOT NULL, reactions JSON DEFAULT '[]' NOT NULL, shelved JSON DEFAULT '{}' NOT NULL, night JSON DEFAULT '{}' NOT NULL, knocked_at DATETIME, picked_after INTEGER DEFAULT '0' NOT NULL, made_up_names BOOLEAN DEFAULT 0 NOT NULL, is_chat_off BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_lobbies PRIMARY KEY (id), 
	CONSTRAINT fk_lobbies_code FOREIGN KEY(code) REFERENCES codes (letters), 
	CONSTRAINT uq_lobbies_code UNIQUE (code)
);
INSERT INTO "lobbies" VALUES(1,'JZJTPL','soul','{"pace": "original", "strength": "2"}','playing',0,1,'ZiMO9Tzt4NYg','2030-03-04 09:00:06.000000',6,696316296,'m','["soul"]','[]','{}','{}',NULL,0,0,0);
INSERT INTO "lobbies" VALUES(2,'JMWCWT','pathcat','{"pace": "original"}','playing',0,1,'3YZ742KJMgKO','2030-03-04 09:00:06.000000',14,105249739,'m','["pathcat"]','[]','{}','{}',NULL,0,0,0);
INSERT INTO "lobbies" VALUES(3,'MYYFSC','advent','{"pace": "original"}','playing',0,1,'uZJeDeW28udk','2030-03-04 09:00:06.000000',12,1071761405,'m','["advent"]','[]','{}','{}',NULL,0,0,0);
INSERT INTO "lobbies" VALUES(4,'ZXPXBF','room','{"level": "1", "variant": "standard"}','playing',0,1,'A1OUHzZ948ko','2030-03-04 09:01:18.000000',8,277996316,'r','["room"]','[]','{}','{}',NULL,0,0,0);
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
INSERT INTO "loops" VALUES(4,1,2,1,'playing','2030-03-06 09:00:06.000000','JHQz1V7A6eG5','2030-03-04 09:00:06.000000',1,'standard');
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
INSERT INTO "matches" VALUES(1,1,1,'soul','{"pace": "original", "verdicts": "delayed", "strength": "2"}','1e82e75c8dcd17bbf2f787a7ea713e11',1,'{"pace_name": "original", "has_delayed_verdicts": true, "rounds": [[[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "touching", 1, ""]], [4, [18, 21, 17, 22, 23, 0, 24, 8, 4, 6, 1, 7, 26, 10, 15, 5]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "touching", 1, ""], [4, "at_most", 1, "circle"]], [4, [14, 24, 21, 22, 19, 7, 9, 26, 18, 20, 15, 3, 16, 12, 2, 11]]], [[[1, "size", 4, ""], [2, "no_corner", 0, "corner"], [3, "touching", 1, ""], [4, "at_most", 1, "circle"], [5, "same", 1, "colour"]], [4, [5, 8, 0, 19, 20, 18, 2, 25, 11, 11, 24, 16, 4, 1, 20, 26]]], [[[1, "size", 4, ""], [2, "no_corner", 0, "corner"], [3, "touching", 1, ""], [4, "at_most", 1, "square"], [5, "same", 1, "colour"]], [4, [19, 6, 15, 0, 1, 11, 17, 6, 20, 7, 25, 15, 12, 2, 8, 22]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 1, "square"], [5, "same", 1, "shape"], [6, "no_diagonal", 0, ""]], [5, [17, 25, 12, 14, 2, 15, 24, 23, 6, 2, 17, 13, 20, 5, 20, 0, 18, 8, 22, 7]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 1, "square"], [5, "same", 1, "background"], [7, "off_side", 0, "top row"]], [5, [17, 19, 7, 15, 26, 5, 11, 10, 1, 14, 6, 8, 4, 16, 0, 18, 9, 5, 2, 25]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 1, "triangle"], [5, "same", 1, "background"], [7, "off_side", 0, "top row"], [8, "two_kinds", 2, "colour"], [9, "none", 0, "yellow"]], [5, [1, 22, 0, 2, 23, 16, 9, 6, 13, 25, 11, 19, 16, 10, 11, 15, 15, 18, 24, 20]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 2, "triangle"], [5, "same", 1, "background"], [7, "off_side", 0, "left column"], [8, "two_kinds", 2, "colour"], [9, "none", 0, "yellow"]], [5, [0, 15, 10, 12, 16, 8, 22, 18, 10, 17, 2, 26, 19, 11, 11, 24, 21, 13, 10, 15, 25, 17, 3, 11, 9]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 2, "triangle"], [5, "same", 1, "background"], [7, "off_side", 0, "left column"], [8, "two_kinds", 2, "shape"], [9, "none", 0, "yellow"]], [5, [15, 16, 10, 0, 17, 26, 5, 8, 24, 19, 12, 25, 9, 16, 17, 13, 4, 11, 3, 11, 20, 21, 2, 18, 10]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 2, "triangle"], [5, "same", 1, "background"], [7, "off_side", 0, "bottom row"], [8, "two_kinds", 2, "shape"], [9, "none", 0, "yellow"]], [5, [25, 15, 20, 26, 21, 24, 1, 25, 20, 18, 26, 10, 4, 26, 19, 23, 19, 20, 9, 12, 17, 22, 2, 16, 13]]], [[[1, "size", 4, ""], [3, "touching", 1, ""], [4, "at_most", 2, "triangle"], [5, "same", 1, "background"], [7, "off_side", 0, "bottom row"], [8, "two_kinds", 2, "shape"], [9, "none", 0, "blue"]], [5, [13, 19, 23, 2, 18, 26, 17, 19, 22, 4, 11, 18, 15, 23, 21, 1, 20, 21, 20, 22, 10, 8, 12, 9, 25]]]], "ends_at": 360000, "number": 1, "phase": "play", "players": [[false, false, null, null, null], [false, false, null, null, null]], "calls": [], "pending": [], "invocations": [], "peeks": [], "endings": []}',60000,360000,0,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(2,2,1,'pathcat','{"pace": "original"}','797317a887d058fb7b2bcb752dc2de80',2,'{"pace": "original", "board": ["7\u00d79^1\u2212\u00f76\u22128\u221217\u00d72+4\u00f7\u00f76+3\u221a39\u22128+4+\u00d75\u00d75\u00f72"], "worths": [9, 6, 8, 7, 8, 7, 9, 6, 10, 10], "starts": ["E1", "E3", "C3", "C5", "F2", "E3"], "ends_at": 86400000, "phase": 1, "plans": [[null, null, null, null, null, false], [null, null, null, null, null, false], ["D4", null, 2, null, null, true], ["D4", null, 2, null, null, true], ["D4", null, 2, null, null, true], ["D6", null, 3, null, null, true]], "picks": [], "moves": [], "votes": [], "peeks": []}',24000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(3,3,1,'advent','{"pace": "original"}','8317cb2beffa54a95add958672900fc8',1,'{"pace": "original", "seed": 174252411085800358393354496190656286664, "codenames": ["", "", "Soot", "Jinx", "Hex", "Ember", "Moth"], "objectives": [[["ends in order", "later"], "WILLING", "FILLING"], [["first in span", "I M"], "MILES", "TILES"], [["both", "L S"], "RULES", "RULE"], [["first", "W"], "WALLET", "BALLET"], [["last in span", "A E"], "SIMPLE", "SIMPLER"], [["ends", "vowel vowel"], "INVITE", "INVITES"], [["alternates", "consonant"], "LINES", "LINKS"], [["double", "vowel"], "ROOTS", "ROUTS"], [["second", "R"], "CRASHES", "CLASHES"], [["both", "A N"], "ALONG", "LONG"], [["but not", "T E"], "BAT", "BAN"], [["third", "T"], "FIT", "FIX"], [["only vowel", "U"], "FUND", "FOUND"], [["neither", "E L"], "DOTS", "DOES"], [["contains", "M"], "WHOM", "WHO"], [["middle", "consonant"], "HINTS", "HINT"], [["contains", "Q"], "QUITE", "SUITE"], [["in a row", "3 consonant"], "FINDS", "FIND"], [["middle", "vowel"], "PUN", "PUNS"], [["next to last", "F"], "UNIFY", "UNITY"], [["in a row", "4 consonant"], "HUMBLY", "HUMBLE"], [["neighbours", "OR"], "STORED", "STARED"], [["short", "5"], "RISEN", "ARISEN"], [["but not", "L N"], "CLAUSE", "CAUSE"], [["short", "4"], "TIED", "TRIED"], [["double", "consonant"], "CLASS", "CLASH"]], "deals": [[[["EO", "IO", "NO", "OY"], ["EO", "IZ", "KR", "TV"], ["DE", "ET", "HS", "LO"]], "AADEGHIIQRRT"], [[["AE", "DU", "FO", "NU"], ["BS", "DJ", "EQ", "EU"], ["AO", "AR", "BE", "EI"]], "AEEEEJLORSTT"], [[["AA", "ET", "IO", "OT"], ["EI", "JP", "NS", "RT"], ["AT", "ET", "IK", "LO"]], "AAEEEILOPRUU"], [[["AA", "ER", "EU", "OQ"], ["EG", "EN", "EO", "RU"], ["FU", "GP", "JN", "JP"]], "ADEFINOPSSTY"], [[["AL", "EE", "IL", "IO"], ["ET", "EW", "OR", "RS"], ["AA", "AB", "EE", "ER"]], "AAEEHIJLNOUX"], [[["AJ", "II", "OP", "OS"], ["AM", "AT", "EO", "GV"], ["AC", "AL", "CF", "IR"]], "AEEEFGGILOOP"], [[["AO", "AV", "AX", "IO"], ["DR", "NX", "RU", "SS"], ["CE", "EV", "IS", "LO"]], "AFGILNOOSTUU"], [[], ""]], "ends_at": 86400000, "hands": ["", "", "", "", "", "", ""], "plans": [[[[1, 3, 6, 9, 10, 11], "", ""], [], true], [[[0, 3, 7, 9, 10, 11], "", ""], [], true], [null, [], false], [null, [], false], [[[2, 1, 2], "Z", ""], [], true], [[[1, 3, 1], "V", ""], [], true], [[[1, 2, 1], "K", ""], [], true]], "history": [], "notes": []}',12000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
CREATE TABLE month_exclusions (
	month INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_month_exclusions PRIMARY KEY (month, player_id), 
	CONSTRAINT fk_month_exclusions_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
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
INSERT INTO "month_scores" VALUES(203003,1,1,889,NULL,NULL);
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
INSERT INTO "movements" VALUES(1,'welcome:1',1,100,100,'welcome','2030-03-04 09:00:00.000000');
INSERT INTO "movements" VALUES(2,'welcome:2',2,100,100,'welcome','2030-03-04 09:00:00.000000');
INSERT INTO "movements" VALUES(3,'duel:1:stake:1',1,-10,90,'stake 1','2030-03-04 09:00:06.000000');
INSERT INTO "movements" VALUES(4,'duel:1:stake:2',2,-10,90,'stake 1','2030-03-04 09:00:06.000000');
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
INSERT INTO "moves" VALUES(1,3,12000,0,'{"do": "draw", "round": "1", "tile1": "on", "tile3": "on", "tile6": "on", "tile9": "on", "tile10": "on", "tile11": "on"}','');
INSERT INTO "moves" VALUES(2,3,12000,1,'{"do": "draw", "round": "1", "tile0": "on", "tile3": "on", "tile7": "on", "tile9": "on", "tile10": "on", "tile11": "on"}','');
INSERT INTO "moves" VALUES(3,3,12000,4,'{"do": "draw", "round": "1", "bucket0": "2", "bucket1": "1", "bucket2": "2", "gift": "Z"}','');
INSERT INTO "moves" VALUES(4,3,12000,5,'{"do": "draw", "round": "1", "bucket0": "1", "bucket1": "3", "bucket2": "1", "gift": "V"}','');
INSERT INTO "moves" VALUES(5,3,12000,6,'{"do": "draw", "round": "1", "bucket0": "1", "bucket1": "2", "bucket2": "1", "gift": "K"}','');
INSERT INTO "moves" VALUES(6,3,12000,0,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(7,3,12000,1,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(8,3,12000,4,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(9,3,12000,5,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(10,3,12000,6,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(11,2,24000,2,'{"do": "place", "phase": "1", "cells": "D4"}','');
INSERT INTO "moves" VALUES(12,2,24000,3,'{"do": "place", "phase": "1", "cells": "D4"}','');
INSERT INTO "moves" VALUES(13,2,24000,4,'{"do": "place", "phase": "1", "cells": "D4"}','');
INSERT INTO "moves" VALUES(14,2,24000,5,'{"do": "place", "phase": "1", "cells": "D6"}','');
INSERT INTO "moves" VALUES(15,2,24000,2,'{"do": "pick", "phase": "1", "number": "2"}','');
INSERT INTO "moves" VALUES(16,2,24000,3,'{"do": "pick", "phase": "1", "number": "2"}','');
INSERT INTO "moves" VALUES(17,2,24000,4,'{"do": "pick", "phase": "1", "number": "2"}','');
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
	created_at DATETIME NOT NULL, due_at DATETIME, 
	CONSTRAINT pk_notices PRIMARY KEY (id), 
	CONSTRAINT fk_notices_other_id FOREIGN KEY(other_id) REFERENCES players (id), 
	CONSTRAINT fk_notices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_notices_kind_subject_player_id UNIQUE (kind, subject, player_id)
);
INSERT INTO "notices" VALUES(3,1,'duel_turn',1,'standard 1',0,2,'2030-03-04 09:00:06.000000','2030-03-06 09:00:06.000000');
INSERT INTO "notices" VALUES(4,2,'duel_turn',1,'standard 1',0,1,'2030-03-04 09:00:06.000000','2030-03-06 09:00:06.000000');
INSERT INTO "notices" VALUES(5,1,'match_turn',2,'pathcat',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(6,2,'match_turn',2,'pathcat',0,1,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(7,1,'match_turn',3,'advent',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(8,2,'match_turn',3,'advent',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
CREATE TABLE offers (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	sender_id INTEGER NOT NULL, 
	stake INTEGER, 
	length INTEGER, 
	game_id INTEGER, 
	closes_at DATETIME NOT NULL, 
	nonce TEXT NOT NULL, 
	level INTEGER NOT NULL, 
	variant TEXT NOT NULL, 
	CONSTRAINT pk_offers PRIMARY KEY (id), 
	CONSTRAINT fk_offers_sender_id FOREIGN KEY(sender_id) REFERENCES players (id), 
	CONSTRAINT uq_offers_key UNIQUE ("key")
);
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
	ballot INTEGER, emblem INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_places PRIMARY KEY (room_id, number), 
	CONSTRAINT fk_places_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_places_room_id FOREIGN KEY(room_id) REFERENCES rooms (id), 
	CONSTRAINT fk_places_seat_id FOREIGN KEY(seat_id) REFERENCES seats (id) ON DELETE SET NULL
);
INSERT INTO "places" VALUES(1,0,16,1,'ada',0,0,NULL,0);
INSERT INTO "places" VALUES(1,1,17,2,'Bob',0,0,NULL,1);
INSERT INTO "places" VALUES(1,2,18,NULL,'Owlbot',0,0,NULL,2);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	nickname TEXT NOT NULL, 
	login TEXT, 
	password_hash TEXT, 
	shows_initials BOOLEAN, 
	credits INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	blocked_at DATETIME, 
	closed_at DATETIME, email TEXT, is_admin BOOLEAN DEFAULT 0 NOT NULL, wants_reminders BOOLEAN DEFAULT 0 NOT NULL, former_login TEXT, barred_names JSON DEFAULT '[]' NOT NULL, language TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_no_debt CHECK (credits >= 0), 
	CONSTRAINT uq_players_login UNIQUE (login)
);
INSERT INTO "players" VALUES(1,'ada','ada','$argon2id$v=19$m=19456,t=2,p=1$ZQGMxaW25/3+KlOq1R7X9A$hD/xSTNA/9YXsvrVELClEOEYRCWrxMhQ2dsBwdRFQzA',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0,NULL,'[]','en');
INSERT INTO "players" VALUES(2,'bob','bob','$argon2id$v=19$m=19456,t=2,p=1$6Dua/6PRp/4GGKW8fQ+/ng$89RxkDEC68ebq9sG9hkq3ccdMJJIi41Cdd9JfBeYKZs',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0,NULL,'[]','en');
CREATE TABLE pushes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	subscription_id INTEGER NOT NULL, 
	kind VARCHAR(24) NOT NULL, 
	subject INTEGER NOT NULL, 
	is_last_call BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	tries INTEGER NOT NULL, 
	CONSTRAINT fk_pushes_subscription_id FOREIGN KEY(subscription_id) REFERENCES subscriptions (id) ON DELETE CASCADE
);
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
	CONSTRAINT fk_reports_author_id FOREIGN KEY(author_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_reports_kind_subject_reporter_id_text UNIQUE (kind, subject, reporter_id, text)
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
	variant TEXT NOT NULL, is_held BOOLEAN DEFAULT 0 NOT NULL, is_relaxed BOOLEAN DEFAULT 0 NOT NULL, show_step INTEGER, show_moves_at DATETIME, show_led_at DATETIME, vote_opened_at DATETIME, length INTEGER DEFAULT '0' NOT NULL, is_party BOOLEAN DEFAULT 0 NOT NULL, chosen_chains JSON DEFAULT '[]' NOT NULL, skipped_chains JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT fk_rooms_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT uq_rooms_lobby_id_launch UNIQUE (lobby_id, launch)
);
INSERT INTO "rooms" VALUES(1,4,1,'rounds',NULL,2,0,NULL,NULL,NULL,1,'standard',0,0,NULL,NULL,NULL,NULL,3,0,'[]','[]');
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
	poll_epoch INTEGER NOT NULL, side TEXT, former_player_id INTEGER, emblem INTEGER DEFAULT '0' NOT NULL, last_played INTEGER DEFAULT '0' NOT NULL, skipped_show INTEGER DEFAULT '0' NOT NULL, only_hosts BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_seats_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_lobby_id_player_id UNIQUE (lobby_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','bPo3IwS890jKNewZ',4,330274525,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(2,1,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','Z2s_bi2WZNyWsKsO',3,831353021,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(3,2,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','T7TWEYGnEGnsc5lh',12,2129867685,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(4,2,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','lRw_jMY6v3miKcDS',11,960487835,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(5,2,NULL,'Owlbot','seated',0,0,NULL,'1CVCGWm8pBy7ezZg',6,369618624,NULL,NULL,2,1,0,0);
INSERT INTO "seats" VALUES(6,2,NULL,'Foxbot','seated',0,0,NULL,'vCGn1gih_l6JG7k6',5,1393424747,NULL,NULL,3,1,0,0);
INSERT INTO "seats" VALUES(7,2,NULL,'Yakbot','seated',0,0,NULL,'FoRVWmC4I_zJpb8b',4,587752260,NULL,NULL,4,1,0,0);
INSERT INTO "seats" VALUES(8,2,NULL,'Crabbot','seated',0,0,NULL,'9IsvcLNIJKGo0v3A',3,1441209895,NULL,NULL,5,1,0,0);
INSERT INTO "seats" VALUES(9,3,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','Lf7TiwMdF3ezls6P',14,1516521753,'hell',NULL,0,1,0,0);
INSERT INTO "seats" VALUES(10,3,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','EhFDCjSXxFU3FUQk',13,1178771783,'hell',NULL,1,1,0,0);
INSERT INTO "seats" VALUES(11,3,NULL,'Owlbot','seated',0,0,NULL,'IcW1m3cFazYi8CK8',6,438360504,'heaven',NULL,2,1,0,0);
INSERT INTO "seats" VALUES(12,3,NULL,'Foxbot','seated',0,0,NULL,'KQs24X6hYCPqL6f2',5,367384018,'heaven',NULL,3,1,0,0);
INSERT INTO "seats" VALUES(13,3,NULL,'Yakbot','seated',0,0,NULL,'ViZzrQyuqKSeeWFA',5,659020733,'hell',NULL,4,1,0,0);
INSERT INTO "seats" VALUES(14,3,NULL,'Crabbot','seated',0,0,NULL,'dP1XQfWI6xnNxFaV',4,92250257,'hell',NULL,5,1,0,0);
INSERT INTO "seats" VALUES(15,3,NULL,'Mothbot','seated',0,0,NULL,'JVfTiDUTzPn4ZKpT',3,1581762960,'hell',NULL,6,1,0,0);
INSERT INTO "seats" VALUES(16,4,1,'ada','seated',1,0,'2030-03-04 09:01:24.000000','f1KLj29FNZyMNQl5',6,49696019,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(17,4,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','cFM2UZc91PR64UmD',5,1599295209,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(18,4,NULL,'Owlbot','seated',0,0,NULL,'krHJsUB5eFIFB2xL',4,1477480728,NULL,NULL,2,1,0,0);
CREATE TABLE site (
	id INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	choices JSON NOT NULL, 
	CONSTRAINT pk_site PRIMARY KEY (id)
);
CREATE TABLE subscriptions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	browser TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	host TEXT NOT NULL, 
	system TEXT, 
	created_at DATETIME NOT NULL, 
	sent_on DATE, 
	sent INTEGER NOT NULL, 
	rests_until DATETIME, 
	CONSTRAINT fk_subscriptions_browser FOREIGN KEY(browser) REFERENCES devices (browser) ON DELETE CASCADE, 
	CONSTRAINT uq_subscriptions_endpoint UNIQUE (endpoint)
);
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
INSERT INTO "timers" VALUES('reveal',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',61353227,0,NULL);
INSERT INTO "timers" VALUES('recall',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1585571070,0,NULL);
INSERT INTO "timers" VALUES('duel',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',1263453843,0,NULL);
INSERT INTO "timers" VALUES('turn',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',625454118,0,NULL);
INSERT INTO "timers" VALUES('lobby',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',2033983382,0,NULL);
INSERT INTO "timers" VALUES('match',1,'2030-03-04 09:06:06.000000','2030-03-04 09:06:06.000000',623469993,0,NULL);
INSERT INTO "timers" VALUES('lobby',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1260427452,0,NULL);
INSERT INTO "timers" VALUES('match',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1621279013,0,NULL);
INSERT INTO "timers" VALUES('lobby',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1701153160,0,NULL);
INSERT INTO "timers" VALUES('match',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1264737563,0,NULL);
INSERT INTO "timers" VALUES('lobby',4,'2030-03-05 09:01:18.000000','2030-03-05 09:01:18.000000',1458760402,0,NULL);
INSERT INTO "timers" VALUES('turn',5,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',1018880499,0,NULL);
INSERT INTO "timers" VALUES('turn',6,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',339898775,0,NULL);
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
	variant TEXT NOT NULL, is_look_lost BOOLEAN DEFAULT 0 NOT NULL, was_seen BOOLEAN DEFAULT 0 NOT NULL, was_cut_off BOOLEAN DEFAULT 0 NOT NULL, draft_number INTEGER DEFAULT '0' NOT NULL, is_relaxed BOOLEAN DEFAULT 0 NOT NULL, hurried_to DATETIME, has_new_clue BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_turns_duel_id FOREIGN KEY(duel_id) REFERENCES duels (id), 
	CONSTRAINT fk_turns_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "turns" VALUES(1,'chain','sent',1,1,NULL,1,'copy','.b.y./....b/bbb.b/...../.y..y','...y./....b/bbb.b/...../.y..y',0,0,'rkL-WNWWbjSo','2030-03-04 09:00:00.000000','2030-03-04 09:00:01.000000','2030-03-04 09:01:34.000000','2030-03-04 09:00:06.000000',889,889,NULL,1,'standard',0,1,0,1,0,NULL,0);
INSERT INTO "turns" VALUES(2,'loop','assigned',2,2,NULL,1,'copy','.y.by/b..../...../.by.y/...yb','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-05 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL,0);
INSERT INTO "turns" VALUES(3,'room','sent',1,3,NULL,1,'copy','...../..b.y/b..../bbbb./.yb..','...../....y/b..../bbbb./.yb..',0,0,'YqY6pDgUonre','2030-03-04 09:01:18.000000','2030-03-04 09:01:19.000000','2030-03-04 09:02:52.000000','2030-03-04 09:01:24.000000',889,889,NULL,1,'standard',0,1,0,1,0,NULL,0);
INSERT INTO "turns" VALUES(4,'room','sent',2,4,NULL,1,'copy','....y/.y.../...yb/..yy./.yby.','...../.y.../...yb/..yy./.yby.',0,0,'LdKBsLDVqAie','2030-03-04 09:01:24.000000','2030-03-04 09:01:25.000000','2030-03-04 09:02:58.000000','2030-03-04 09:01:30.000000',889,889,NULL,1,'standard',0,1,0,1,0,NULL,0);
INSERT INTO "turns" VALUES(5,'room','assigned',1,4,NULL,2,'copy','...../.y.../...yb/..yy./.yby.','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL,0);
INSERT INTO "turns" VALUES(6,'room','assigned',2,5,NULL,2,'copy','.b.../.y.../y.byb/...yb/....b','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL,0);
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
CREATE INDEX ix_chains_gallery_variant ON chains (state, is_public, variant, revealed_at, id);
CREATE INDEX ix_month_scores_ranking ON month_scores (month, average, player_id);
CREATE INDEX ix_players_unranked ON players (id) WHERE blocked_at IS NOT NULL OR closed_at IS NOT NULL;
CREATE INDEX ix_daily_tries_day_fidelity ON daily_tries (day, fidelity);
CREATE INDEX ix_former_guests_heir_id ON former_guests (heir_id);
CREATE INDEX ix_offers_closes_at ON offers (closes_at);
CREATE INDEX ix_offers_sender_id ON offers (sender_id);
CREATE INDEX ix_subscriptions_browser ON subscriptions (browser);
CREATE INDEX ix_pushes_subscription_id_kind_subject ON pushes (subscription_id, kind, subject);
CREATE INDEX ix_players_created_at ON players (created_at);
CREATE INDEX ix_turns_ended ON turns (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX ix_matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL;
CREATE UNIQUE INDEX ix_players_former_login ON players (former_login);
CREATE INDEX ix_reports_settled_at ON reports (settled_at);
CREATE INDEX ix_reports_author_id ON reports (author_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seats',18);
INSERT INTO "sqlite_sequence" VALUES('chat_lines',2);
COMMIT;
