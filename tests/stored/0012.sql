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
INSERT INTO "alembic_version" VALUES('0012');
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
INSERT INTO "browser_uses" VALUES('1NRiaPV6Tjt7U5hn',1);
INSERT INTO "browser_uses" VALUES('OpuqcrLbUa1aC2Y3',2);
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
INSERT INTO "chains" VALUES(1,'chain','waiting','...../b..../...bb/by.../b.b.b',6,1,1,0,NULL,1,NULL,NULL,NULL,1,'2030-03-04 09:00:00.000000','2030-03-06 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(2,'loop','waiting','.y..b/...b./.yb../....b/b..bb',4,0,0,0,NULL,NULL,NULL,1,NULL,1,'2030-03-04 09:00:06.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(3,'room','waiting','..y../...by/..by./..b.y/b...y',3,2,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(4,'room','waiting','....y/..b.b/.b.yb/...../b....',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
INSERT INTO "chains" VALUES(5,'room','waiting','y..../by.../...b./....y/.yy..',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard',0,0,0);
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
INSERT INTO "chat_lines" VALUES(1,2,'table-1',1,'ada','Good luck','HBQVMhSqhMZO','2030-03-04 09:00:06.000000');
INSERT INTO "chat_lines" VALUES(2,3,'hell-1',1,'ada','Good luck','NLqArAeaSy7a','2030-03-04 09:00:06.000000');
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
INSERT INTO "codes" VALUES('ZDTRCH','match');
INSERT INTO "codes" VALUES('YZKJPM','match');
INSERT INTO "codes" VALUES('WLTSPQ','match');
INSERT INTO "codes" VALUES('KWYJXK','room');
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
INSERT INTO "contenders" VALUES(2,2,5,NULL,'Owlbot',0,'{"phase": 1, "talks_at": 12738, "settles_at": 14727, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [2, 3, 1], "calls": [], "has_talked": true}',NULL,15,NULL,NULL,'[]',2);
INSERT INTO "contenders" VALUES(2,3,6,NULL,'Foxbot',0,'{"phase": 1, "talks_at": 12571, "settles_at": 14379, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 5, "short_numbers": [3, 2, 1], "calls": [], "has_talked": true}',NULL,14,NULL,NULL,'[]',3);
INSERT INTO "contenders" VALUES(2,4,7,NULL,'Yakbot',0,'{"phase": 1, "talks_at": 12725, "settles_at": 14579, "is_bold": false, "is_sociable": false, "is_honest": true, "long_number": 4, "short_numbers": [1, 2, 3], "calls": [], "has_talked": true}',NULL,13,NULL,NULL,'[]',4);
INSERT INTO "contenders" VALUES(2,5,8,NULL,'Crabbot',0,'{"phase": 1, "talks_at": 12982, "settles_at": 14638, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [2, 3, 1], "calls": [], "has_talked": true}',NULL,12,NULL,NULL,'[]',5);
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
CREATE TABLE devices (
	"key" TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY ("key"), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_devices_browser UNIQUE (browser)
);
INSERT INTO "devices" VALUES('sce1DTzM5XE28qXEljawhtri','1NRiaPV6Tjt7U5hn',1);
INSERT INTO "devices" VALUES('AA08Wrxo40EhUBXLFhWIhtTS','OpuqcrLbUa1aC2Y3',2);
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
INSERT INTO "duels" VALUES(10,'["..bb./.y..y/ybb../..y../.....", "..bb./...../y.b../...../.yyy.", "....y/..b../...by/y..y./....y", ".y.y./...by/...../.y.y./..y..", "...../b..by/y.byy/..b.b/....."]',NULL,1,1,2,'playing','2030-03-06 09:00:06.000000','pwCh0ImPlGcG','2030-03-04 09:00:06.000000',1,'standard');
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
	created_at DATETIME NOT NULL, picture TEXT, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_links_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_links_chain_id_position UNIQUE (chain_id, position)
);
INSERT INTO "links" VALUES(1,1,1,1,'copy','...../...../...bb/by.../b.b.b',NULL,875,875,NULL,0,1,NULL,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "links" VALUES(2,5,1,NULL,'copy','y..../by.../...b./....y/.yy..',NULL,1000,NULL,NULL,0,0,NULL,'2030-03-04 09:01:18.000000',NULL);
INSERT INTO "links" VALUES(3,3,1,1,'copy','...../...by/..by./..b.y/b...y',NULL,889,889,NULL,0,0,NULL,'2030-03-04 09:01:24.000000',NULL);
INSERT INTO "links" VALUES(4,4,1,2,'copy','...../..b.b/.b.yb/...../b....',NULL,857,857,NULL,0,0,NULL,'2030-03-04 09:01:30.000000',NULL);
INSERT INTO "links" VALUES(5,3,2,NULL,'copy','...../...by/..by./..y.y/b...y',NULL,938,NULL,NULL,0,0,NULL,'2030-03-04 09:01:30.000000',NULL);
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
	poll_epoch INTEGER NOT NULL, door TEXT DEFAULT 'r' NOT NULL, played JSON DEFAULT '[]' NOT NULL, reactions JSON DEFAULT '[]' NOT NULL, shelved JSON DEFAULT '{}' NOT NULL, night JSON DEFAULT '{}' NOT NULL, knocked_at DATETIME, picked_after INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_lobbies PRIMARY KEY (id), 
	CONSTRAINT fk_lobbies_code FOREIGN KEY(code) REFERENCES codes (letters), 
	CONSTRAINT uq_lobbies_code UNIQUE (code)
);
INSERT INTO "lobbies" VALUES(1,'ZDTRCH','soul','{"pace": "original", "strength": "2"}','playing',0,1,'YGDx_uLIbdOj','2030-03-04 09:00:06.000000',6,1603819643,'m','["soul"]','[]','{}','{}',NULL,0);
INSERT INTO "lobbies" VALUES(2,'YZKJPM','pathcat','{"pace": "original"}','playing',0,1,'sxGmxCYGZm1M','2030-03-04 09:00:06.000000',14,1529958039,'m','["pathcat"]','[]','{}','{}',NULL,0);
INSERT INTO "lobbies" VALUES(3,'WLTSPQ','advent','{"pace": "original"}','playing',0,1,'zbsgmLvd7j1z','2030-03-04 09:00:06.000000',12,328212743,'m','["advent"]','[]','{}','{}',NULL,0);
INSERT INTO "lobbies" VALUES(4,'KWYJXK','room','{"level": "1", "variant": "standard"}','playing',0,1,'auB6pPhCZOtt','2030-03-04 09:01:18.000000',8,863310693,'r','["room"]','[]','{}','{}',NULL,0);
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
INSERT INTO "loops" VALUES(4,1,2,1,'playing','2030-03-06 09:00:06.000000','t0EGiq886Xql','2030-03-04 09:00:06.000000',1,'standard');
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
INSERT INTO "matches" VALUES(1,1,1,'soul','{"pace": "original", "verdicts": "delayed", "strength": "2"}','d3911af84fa4dab93e8116a6cf01c30f',1,'{"pace_name": "original", "has_delayed_verdicts": true, "rounds": [[[[1, "size", 3, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "background"]], [4, [18, 21, 24, 2, 19, 6, 26, 24, 16, 9, 12, 17, 14, 21, 10, 7]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "background"], [4, "off_side", 0, "bottom row"]], [4, [16, 25, 3, 11, 7, 9, 18, 2, 22, 15, 13, 21, 26, 6, 12, 0]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "colour"], [4, "off_side", 0, "bottom row"]], [4, [3, 24, 22, 12, 1, 15, 2, 20, 9, 18, 8, 7, 23, 26, 11, 5]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "colour"], [4, "off_side", 0, "right column"], [5, "own_line", 0, "row"]], [4, [0, 25, 18, 3, 5, 10, 18, 15, 7, 11, 14, 2, 24, 21, 1, 20]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "colour"], [4, "off_side", 0, "right column"], [5, "own_line", 0, "row"], [6, "touching", 1, ""]], [5, [6, 2, 5, 23, 18, 15, 19, 7, 14, 0, 12, 8, 25, 4, 20, 17, 22, 1, 10, 16]]], [[[1, "size", 2, ""], [2, "no_corner", 0, "corner"], [3, "same", 1, "colour"], [5, "own_line", 0, "row"], [6, "touching", 1, ""]], [5, [20, 11, 25, 6, 23, 9, 10, 8, 25, 22, 21, 0, 4, 7, 13, 24, 16, 19, 25, 26]]], [[[1, "size", 2, ""], [3, "same", 1, "colour"], [5, "own_line", 0, "column"], [6, "touching", 1, ""]], [5, [26, 14, 21, 1, 8, 17, 23, 5, 16, 20, 11, 9, 19, 3, 0, 2, 9, 25, 18, 22]]], [[[1, "size", 4, ""], [3, "same", 1, "colour"], [5, "own_line", 0, "column"], [6, "touching", 1, ""], [7, "exactly", 1, "circle"]], [5, [22, 12, 1, 2, 15, 25, 11, 5, 14, 13, 20, 22, 13, 18, 6, 21, 10, 19, 23, 9, 4, 24, 0, 3, 8]]], [[[1, "size", 4, ""], [3, "same", 1, "colour"], [5, "own_line", 0, "column"], [6, "touching", 1, ""], [7, "exactly", 2, "circle"], [8, "at_most", 1, "black"]], [5, [15, 24, 8, 26, 18, 16, 22, 19, 9, 6, 1, 20, 4, 12, 5, 17, 21, 2, 3, 14, 0, 11, 9, 10, 25]]], [[[1, "size", 4, ""], [3, "same", 1, "colour"], [5, "own_line", 0, "column"], [6, "touching", 1, ""], [7, "exactly", 2, "circle"], [8, "at_most", 2, "black"]], [5, [22, 4, 3, 12, 25, 1, 9, 8, 26, 12, 13, 21, 13, 16, 0, 4, 10, 15, 6, 24, 20, 14, 19, 7, 23]]], [[[1, "size", 4, ""], [3, "same", 1, "colour"], [5, "own_line", 0, "column"], [6, "touching", 1, ""], [7, "exactly", 2, "circle"], [8, "at_most", 2, "grey"]], [5, [26, 15, 23, 0, 9, 12, 7, 17, 24, 3, 11, 13, 18, 19, 0, 20, 21, 25, 1, 22, 20, 10, 16, 5, 4]]]], "ends_at": 360000, "number": 1, "phase": "play", "players": [[false, false, null, null, null], [false, false, null, null, null]], "calls": [], "pending": [], "invocations": [], "peeks": [], "endings": []}',60000,360000,0,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(2,2,1,'pathcat','{"pace": "original"}','7cc85ec810338011cf843c3e573ef106',2,'{"pace": "original", "board": ["9^7\u22129\u221a\u00f73+4+75\u00d78\u00f72\u2212+3\u00d74\u00d725\u22126\u22121\u00f7+6\u00d71\u00f78"], "worths": [9, 8, 6, 7, 7, 8, 9, 10, 6, 10], "starts": ["D4", "A3", "B4", "E3", "F2", "A5"], "ends_at": 86400000, "phase": 1, "plans": [[null, null, null, null, null, false], [null, null, null, null, null, false], ["B2", null, 2, null, null, true], ["F4", null, 3, null, null, true], ["B2", null, 1, null, null, true], ["F4", null, 2, null, null, true]], "picks": [], "moves": [], "votes": [], "peeks": []}',24000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(3,3,1,'advent','{"pace": "original"}','35c0659029d97cec8ef7b54525fd3f9b',1,'{"pace": "original", "seed": 71448064718616411284065963194093223835, "codenames": ["", "", "Thorn", "Jinx", "Dusk", "Moth", "Ember"], "objectives": [[["short", "5"], "STORM", "STORMS"], [["twice", "T"], "TREATED", "CREATED"], [["length", "6"], "FRAMES", "FRAME"], [["before", "T L"], "STALE", "SCALE"], [["only vowel", "E"], "TENS", "TINS"], [["last", "G"], "BIG", "BIN"], [["second", "A"], "LACK", "LOCK"], [["but not", "T E"], "MIST", "MISS"], [["before", "I O"], "ION", "SON"], [["last vowel", "O"], "SHOTS", "SHOUTS"], [["contains", "J"], "JACK", "SACK"], [["both", "A E"], "BEATS", "BOATS"], [["in a row", "4 consonant"], "GENTLY", "GENTLE"], [["length", "4"], "SHUT", "SHOUT"], [["twice", "S"], "SHAPES", "SHAPE"], [["double", "letter"], "STEEL", "STEAL"], [["middle", "vowel"], "RAY", "GRAY"], [["in a row", "2 vowel"], "RIOT", "ROT"], [["first vowel", "U"], "PUT", "POT"], [["last", "R"], "ANSWER", "ANSWERS"], [["different", "3"], "WEEK", "WEE"], [["ends", "vowel consonant"], "EAR", "PAR"], [["last vowel", "A"], "RAN", "RAIN"], [["only vowel", "U"], "SKULL", "SKILL"], [["but not", "E S"], "CITED", "CITES"], [["contains", "W"], "WIPES", "PIPES"]], "deals": [[[["AO", "EI", "EO", "OU"], ["AO", "CU", "DO", "LR"], ["EO", "IL", "JU", "LT"]], "AAADEEFNPSUZ"], [[["AE", "IQ", "OR", "OS"], ["DT", "EU", "LT", "RV"], ["IN", "IP", "NS", "RW"]], "EIIMOORRTVVZ"], [[["AE", "CU", "DO", "EI"], ["EI", "KS", "RT", "SU"], ["BV", "FT", "OY", "UV"]], "AAAEIJLLMPSU"], [[["EI", "ET", "OR", "OU"], ["AR", "AT", "DL", "QT"], ["AU", "GI", "IL", "TU"]], "AAEIILNOSSSY"], [[["AO", "IP", "OT", "OZ"], ["AU", "DR", "IU", "TV"], ["AU", "EG", "EO", "IO"]], "ADDEGIILNOTZ"], [[["EG", "EI", "EQ", "HU"], ["AH", "CE", "EO", "NW"], ["DT", "EN", "IO", "KM"]], "ADEEIIOOPRRS"], [[["AO", "EI", "FI", "NO"], ["AP", "AT", "EI", "NP"], ["AE", "BI", "EI", "OP"]], "EEEFILNORRTV"], [[], ""]], "ends_at": 86400000, "hands": ["", "", "", "", "", "", ""], "plans": [[[[0, 5, 6, 7, 9, 10], "", ""], [], true], [[[0, 2, 3, 5, 7, 9], "", ""], [], true], [null, [], false], [null, [], false], [[[1, 1, 3], "C", ""], [], true], [[[0, 3, 1], "L", ""], [], true], [[[3, 2, 3], "O", ""], [], true]], "history": [], "notes": []}',12000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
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
INSERT INTO "moves" VALUES(1,3,12000,0,'{"do": "draw", "round": "1", "tile0": "on", "tile5": "on", "tile6": "on", "tile7": "on", "tile9": "on", "tile10": "on"}','');
INSERT INTO "moves" VALUES(2,3,12000,1,'{"do": "draw", "round": "1", "tile0": "on", "tile2": "on", "tile3": "on", "tile5": "on", "tile7": "on", "tile9": "on"}','');
INSERT INTO "moves" VALUES(3,3,12000,4,'{"do": "draw", "round": "1", "bucket0": "1", "bucket1": "1", "bucket2": "3", "gift": "C"}','');
INSERT INTO "moves" VALUES(4,3,12000,5,'{"do": "draw", "round": "1", "bucket0": "0", "bucket1": "3", "bucket2": "1", "gift": "L"}','');
INSERT INTO "moves" VALUES(5,3,12000,6,'{"do": "draw", "round": "1", "bucket0": "3", "bucket1": "2", "bucket2": "3", "gift": "O"}','');
INSERT INTO "moves" VALUES(6,3,12000,0,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(7,3,12000,1,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(8,3,12000,4,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(9,3,12000,5,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(10,3,12000,6,'{"do": "confirm", "round": "1"}','');
INSERT INTO "moves" VALUES(11,2,24000,2,'{"do": "place", "phase": "1", "cells": "B2"}','');
INSERT INTO "moves" VALUES(12,2,24000,3,'{"do": "place", "phase": "1", "cells": "F4"}','');
INSERT INTO "moves" VALUES(13,2,24000,4,'{"do": "place", "phase": "1", "cells": "B2"}','');
INSERT INTO "moves" VALUES(14,2,24000,5,'{"do": "place", "phase": "1", "cells": "F4"}','');
INSERT INTO "moves" VALUES(15,2,24000,2,'{"do": "pick", "phase": "1", "number": "2"}','');
INSERT INTO "moves" VALUES(16,2,24000,3,'{"do": "pick", "phase": "1", "number": "3"}','');
INSERT INTO "moves" VALUES(17,2,24000,4,'{"do": "pick", "phase": "1", "number": "1"}','');
INSERT INTO "moves" VALUES(18,2,24000,5,'{"do": "pick", "phase": "1", "number": "2"}','');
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
INSERT INTO "notices" VALUES(3,1,'duel_turn',1,'Level 1 · Standard',0,2,'2030-03-04 09:00:06.000000','2030-03-06 09:00:06.000000');
INSERT INTO "notices" VALUES(4,2,'duel_turn',1,'Level 1 · Standard',0,1,'2030-03-04 09:00:06.000000','2030-03-06 09:00:06.000000');
INSERT INTO "notices" VALUES(5,1,'match_turn',2,'Path Cat',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(6,2,'match_turn',2,'Path Cat',0,1,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(7,1,'match_turn',3,'Advent of Language',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
INSERT INTO "notices" VALUES(8,2,'match_turn',3,'Advent of Language',0,NULL,'2030-03-04 09:00:06.000000','2030-03-05 09:00:06.000000');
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
	closed_at DATETIME, email TEXT, is_admin BOOLEAN DEFAULT 0 NOT NULL, wants_reminders BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_no_debt CHECK (credits >= 0), 
	CONSTRAINT uq_players_login UNIQUE (login)
);
INSERT INTO "players" VALUES(1,'ada','ada','$argon2id$v=19$m=19456,t=2,p=1$6kFm7VHhhezE2gSQkS4/Wg$xQPq/ybd+/6p0EFxAud4Tl0hN+2tVZW1Czk5/Uhqeik',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0);
INSERT INTO "players" VALUES(2,'bob','bob','$argon2id$v=19$m=19456,t=2,p=1$MbopA/lDGs2hBvYYUbM5gw$F9wxpR7HFwcW3TtVFISgk1ddM7QHmroKDYkFSBi+mWk',0,90,'2030-03-04 09:00:00.000000',NULL,NULL,NULL,0,0);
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
INSERT INTO "seats" VALUES(1,1,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','NxKNM9uYfiRXJINJ',4,1399524469,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(2,1,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','cVHkNM_QY8wpMbES',3,1988795019,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(3,2,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','fbwDgDitKwhQal2y',12,1388319729,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(4,2,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','ef1pGwy1pSMpimkJ',11,1338120661,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(5,2,NULL,'Owlbot','seated',0,0,NULL,'gNIQ_89q5cC8nuah',6,1336517134,NULL,NULL,2,1,0,0);
INSERT INTO "seats" VALUES(6,2,NULL,'Foxbot','seated',0,0,NULL,'NhI8mknxCRIPJ-CT',5,334935865,NULL,NULL,3,1,0,0);
INSERT INTO "seats" VALUES(7,2,NULL,'Yakbot','seated',0,0,NULL,'XZz1p9YJfC0Dyt0Z',4,1119784128,NULL,NULL,4,1,0,0);
INSERT INTO "seats" VALUES(8,2,NULL,'Crabbot','seated',0,0,NULL,'GnpUv_go8mUsl-HI',3,1849644865,NULL,NULL,5,1,0,0);
INSERT INTO "seats" VALUES(9,3,1,'ada','seated',1,0,'2030-03-04 09:01:19.000000','bQyq75O4XrPDEceI',14,2090905565,'hell',NULL,0,1,0,0);
INSERT INTO "seats" VALUES(10,3,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','nEozxM2XhTNxaPFL',13,1850674326,'hell',NULL,1,1,0,0);
INSERT INTO "seats" VALUES(11,3,NULL,'Owlbot','seated',0,0,NULL,'J_IabrbkF-aan8KY',6,904601632,'heaven',NULL,2,1,0,0);
INSERT INTO "seats" VALUES(12,3,NULL,'Foxbot','seated',0,0,NULL,'tU_Bsg8t5ozvY7kc',5,1760424573,'heaven',NULL,3,1,0,0);
INSERT INTO "seats" VALUES(13,3,NULL,'Yakbot','seated',0,0,NULL,'2VwvNrnGRx3QZLsp',5,348812983,'hell',NULL,4,1,0,0);
INSERT INTO "seats" VALUES(14,3,NULL,'Crabbot','seated',0,0,NULL,'FpsyHNrhn_i8wVZH',4,227021885,'hell',NULL,5,1,0,0);
INSERT INTO "seats" VALUES(15,3,NULL,'Mothbot','seated',0,0,NULL,'l3sN9v_SHjqx1S3S',3,955362996,'hell',NULL,6,1,0,0);
INSERT INTO "seats" VALUES(16,4,1,'ada','seated',1,0,'2030-03-04 09:01:24.000000','2mhm4_m6GTz0ulJ7',6,575194956,NULL,NULL,0,1,0,0);
INSERT INTO "seats" VALUES(17,4,2,'Bob','seated',0,0,'2030-03-04 09:01:25.000000','a0JZIDDnxfaaOgOo',5,1303214460,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES(18,4,NULL,'Owlbot','seated',0,0,NULL,'QyNB20IhLioC_etK',4,543690229,NULL,NULL,2,1,0,0);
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
INSERT INTO "timers" VALUES('reveal',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',1383841084,0,NULL);
INSERT INTO "timers" VALUES('recall',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1371754858,0,NULL);
INSERT INTO "timers" VALUES('duel',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',846168715,0,NULL);
INSERT INTO "timers" VALUES('turn',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1148881111,0,NULL);
INSERT INTO "timers" VALUES('lobby',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',448889710,0,NULL);
INSERT INTO "timers" VALUES('match',1,'2030-03-04 09:06:06.000000','2030-03-04 09:06:06.000000',729504832,0,NULL);
INSERT INTO "timers" VALUES('lobby',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1238062431,0,NULL);
INSERT INTO "timers" VALUES('match',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',397055068,0,NULL);
INSERT INTO "timers" VALUES('lobby',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1942182864,0,NULL);
INSERT INTO "timers" VALUES('match',3,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',589464213,0,NULL);
INSERT INTO "timers" VALUES('lobby',4,'2030-03-05 09:01:18.000000','2030-03-05 09:01:18.000000',651032008,0,NULL);
INSERT INTO "timers" VALUES('turn',5,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',653386320,0,NULL);
INSERT INTO "timers" VALUES('turn',6,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',277573470,0,NULL);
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
	variant TEXT NOT NULL, is_look_lost BOOLEAN DEFAULT 0 NOT NULL, was_seen BOOLEAN DEFAULT 0 NOT NULL, was_cut_off BOOLEAN DEFAULT 0 NOT NULL, draft_number INTEGER DEFAULT '0' NOT NULL, is_relaxed BOOLEAN DEFAULT 0 NOT NULL, hurried_to DATETIME, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_turns_duel_id FOREIGN KEY(duel_id) REFERENCES duels (id), 
	CONSTRAINT fk_turns_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "turns" VALUES(1,'chain','sent',1,1,NULL,1,'copy','...../b..../...bb/by.../b.b.b','...../...../...bb/by.../b.b.b',0,0,'Brk4e8dXMs7O','2030-03-04 09:00:00.000000','2030-03-04 09:00:01.000000','2030-03-04 09:01:34.000000','2030-03-04 09:00:06.000000',875,875,NULL,1,'standard',0,1,0,1,0,NULL);
INSERT INTO "turns" VALUES(2,'loop','assigned',2,2,NULL,1,'copy','.y..b/...b./.yb../....b/b..bb','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-05 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL);
INSERT INTO "turns" VALUES(3,'room','sent',1,3,NULL,1,'copy','..y../...by/..by./..b.y/b...y','...../...by/..by./..b.y/b...y',0,0,'RU8AkGX04z68','2030-03-04 09:01:18.000000','2030-03-04 09:01:19.000000','2030-03-04 09:02:52.000000','2030-03-04 09:01:24.000000',889,889,NULL,1,'standard',0,1,0,1,0,NULL);
INSERT INTO "turns" VALUES(4,'room','sent',2,4,NULL,1,'copy','....y/..b.b/.b.yb/...../b....','...../..b.b/.b.yb/...../b....',0,0,'SJBM5VxI7fMx','2030-03-04 09:01:24.000000','2030-03-04 09:01:25.000000','2030-03-04 09:02:58.000000','2030-03-04 09:01:30.000000',857,857,NULL,1,'standard',0,1,0,1,0,NULL);
INSERT INTO "turns" VALUES(5,'room','assigned',1,4,NULL,2,'copy','...../..b.b/.b.yb/...../b....','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL);
INSERT INTO "turns" VALUES(6,'room','assigned',2,5,NULL,2,'copy','y..../by.../...b./....y/.yy..','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard',0,0,0,0,0,NULL);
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
CREATE INDEX ix_former_guests_heir_id ON former_guests (heir_id);
CREATE INDEX ix_offers_closes_at ON offers (closes_at);
CREATE INDEX ix_offers_sender_id ON offers (sender_id);
CREATE INDEX ix_subscriptions_browser ON subscriptions (browser);
CREATE INDEX ix_pushes_subscription_id_kind_subject ON pushes (subscription_id, kind, subject);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seats',18);
INSERT INTO "sqlite_sequence" VALUES('chat_lines',2);
COMMIT;
