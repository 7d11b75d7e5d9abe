BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "browser_uses" VALUES('Ob9PFy6GTtqOcD3x',1);
INSERT INTO "browser_uses" VALUES('OgBCTA9BDdI2akH7',2);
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
INSERT INTO "chains" VALUES(1,'chain','waiting','y.bb./...../..b../y...y/.b.b.',6,1,1,0,NULL,1,NULL,NULL,NULL,1,'2030-03-04 09:00:00.000000','2030-03-06 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(2,'loop','waiting','.y.../y..../y...b/...y./.b..b',4,0,0,0,NULL,NULL,NULL,1,NULL,1,'2030-03-04 09:00:06.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(3,'room','waiting','b..../.by.y/.y.../.bb../y..y.',3,2,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(4,'room','waiting','b..../b.b../y.b.y/...../.bb..',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "chains" VALUES(5,'room','waiting','.y..y/.y.y./....y/...../by...',3,1,0,0,NULL,NULL,1,NULL,NULL,0,'2030-03-04 09:01:18.000000',NULL,NULL,NULL,NULL,NULL,1,'standard');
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
INSERT INTO "codes" VALUES('GJZZVQ','match');
INSERT INTO "codes" VALUES('HHCRZH','match');
INSERT INTO "codes" VALUES('SNRVWG','room');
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
INSERT INTO "contenders" VALUES(2,2,5,NULL,'The house',0,'{"phase": 1, "talks_at": 12886, "settles_at": 13821, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [1, 3, 2], "calls": [], "has_talked": true}',NULL,16,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,3,6,NULL,'The house 2',0,'{"phase": 1, "talks_at": 12861, "settles_at": 14758, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [1, 3, 2], "calls": [], "has_talked": true}',NULL,15,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,4,7,NULL,'The house 3',0,'{"phase": 1, "talks_at": 12568, "settles_at": 14227, "is_bold": false, "is_sociable": true, "is_honest": true, "long_number": 4, "short_numbers": [2, 1, 3], "calls": [], "has_talked": true}',NULL,14,NULL,NULL,'[]');
INSERT INTO "contenders" VALUES(2,5,8,NULL,'The house 4',0,'{"phase": 1, "talks_at": 12739, "settles_at": 13837, "is_bold": false, "is_sociable": false, "is_honest": true, "long_number": 4, "short_numbers": [3, 2, 1], "calls": [], "has_talked": true}',NULL,13,NULL,NULL,'[]');
CREATE TABLE devices (
	"key" TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY ("key"), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_devices_browser UNIQUE (browser)
);
INSERT INTO "devices" VALUES('PMNoRvV9fwKmOdETBnHWYU1g','Ob9PFy6GTtqOcD3x',1);
INSERT INTO "devices" VALUES('d4hnhR_uS04mFAF77Xj7jDgA','OgBCTA9BDdI2akH7',2);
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
INSERT INTO "duels" VALUES(10,'[".y.../.y.../...../..by./.bbb.", "by.b./y.b../...y./...b./...yb", "yb.../..yy./....b/.yy../b..b.", "y.b.b/b.bby/y..../...../....y", "....b/.b.../b.y.b/..y.b/....."]',NULL,1,1,2,'playing','2030-03-06 09:00:06.000000','NJ1Jzk_HkJuX','2030-03-04 09:00:06.000000',1,'standard');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at DATETIME NOT NULL, 
	downtime_ms BIGINT NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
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
INSERT INTO "links" VALUES(1,1,1,1,'copy','..bb./...../..b../y...y/.b.b.',NULL,875,875,NULL,0,1,NULL,'2030-03-04 09:00:06.000000');
INSERT INTO "links" VALUES(2,5,1,NULL,'copy','.y..y/.y.b./....y/...../by...',NULL,929,NULL,NULL,0,0,NULL,'2030-03-04 09:01:18.000000');
INSERT INTO "links" VALUES(3,3,1,1,'copy','...../.by.y/.y.../.bb../y..y.',NULL,889,889,NULL,0,0,NULL,'2030-03-04 09:01:24.000000');
INSERT INTO "links" VALUES(4,4,1,2,'copy','...../b.b../y.b.y/...../.bb..',NULL,875,875,NULL,0,0,NULL,'2030-03-04 09:01:30.000000');
INSERT INTO "links" VALUES(5,3,2,NULL,'copy','...../.by.y/.b.../.bb../y..y.',NULL,938,NULL,NULL,0,0,NULL,'2030-03-04 09:01:30.000000');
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
INSERT INTO "lobbies" VALUES(1,'GJZZVQ','soul','{"pace": "original", "strength": "2"}','playing',0,1,'97ZaFOgFTvew','2030-03-04 09:00:06.000000',4,1295001679);
INSERT INTO "lobbies" VALUES(2,'HHCRZH','pathcat','{"pace": "original"}','playing',0,1,'qb5Y-L3kg8jE','2030-03-04 09:00:06.000000',12,1581701845);
INSERT INTO "lobbies" VALUES(3,'SNRVWG','room','{"level": "1", "variant": "standard"}','playing',0,1,'5tMW2-7XyTZN','2030-03-04 09:01:18.000000',6,1939341286);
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
INSERT INTO "loops" VALUES(4,1,2,1,'playing','2030-03-06 09:00:06.000000','k-bvZQAKnr42','2030-03-04 09:00:06.000000',1,'standard');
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
INSERT INTO "matches" VALUES(1,1,1,'soul','{"pace": "original", "verdicts": "delayed", "strength": "2"}','c9c2b285852ae5c2a9dfa68a041f55fb',1,'{"pace_name": "original", "has_delayed_verdicts": true, "rounds": [[[[1, "size", 3, ""], [2, "same", 1, "shape"], [3, "edge", 3, "edge"]], [4, [23, 26, 2, 18, 19, 9, 13, 20, 25, 4, 24, 26, 1, 14, 16, 17]]], [[[1, "size", 3, ""], [2, "same", 1, "colour"], [3, "edge", 3, "edge"]], [4, [12, 14, 1, 19, 20, 26, 9, 11, 1, 24, 16, 13, 18, 23, 0, 2]]], [[[1, "size", 4, ""], [2, "same", 1, "colour"], [3, "edge", 3, "edge"], [4, "two_kinds", 2, "shape"]], [4, [0, 21, 9, 5, 16, 18, 23, 15, 20, 3, 13, 12, 14, 22, 25, 23]]], [[[1, "size", 2, ""], [2, "same", 1, "colour"], [3, "edge", 2, "edge"], [4, "two_kinds", 2, "shape"]], [4, [20, 0, 1, 17, 8, 4, 15, 11, 18, 10, 3, 24, 21, 13, 25, 23]]], [[[1, "size", 2, ""], [2, "same", 1, "colour"], [3, "edge", 2, "edge"]], [5, [1, 26, 22, 10, 24, 5, 16, 3, 21, 15, 25, 20, 11, 7, 14, 8, 4, 0, 13, 6]]], [[[1, "size", 2, ""], [2, "same", 1, "background"], [3, "edge", 2, "edge"], [5, "none", 0, "white"]], [5, [3, 11, 2, 17, 9, 8, 25, 12, 6, 18, 14, 26, 5, 19, 0, 1, 24, 15, 4, 22]]], [[[1, "size", 2, ""], [2, "same", 1, "background"], [3, "edge", 2, "edge"], [5, "none", 0, "white"], [6, "different", 0, "colour"]], [5, [6, 15, 10, 12, 14, 1, 22, 5, 13, 2, 11, 7, 19, 24, 3, 17, 26, 0, 18, 6]]], [[[1, "size", 2, ""], [2, "same", 1, "background"], [5, "none", 0, "black"], [6, "different", 0, "shape"]], [5, [16, 4, 19, 9, 8, 23, 10, 18, 2, 11, 17, 1, 20, 0, 3, 21, 6, 15, 13, 20, 5, 24, 22, 14, 7]]], [[[1, "size", 2, ""], [2, "same", 1, "background"], [5, "none", 0, "grey"], [6, "different", 0, "shape"], [7, "edge", 1, "edge"]], [5, [16, 10, 12, 14, 3, 1, 5, 25, 24, 6, 11, 19, 18, 9, 20, 17, 21, 2, 26, 7, 8, 15, 22, 23, 0]]], [[[1, "size", 2, ""], [5, "none", 0, "grey"], [6, "different", 0, "shape"], [7, "edge", 1, "edge"]], [5, [13, 7, 23, 22, 10, 14, 16, 11, 24, 18, 5, 26, 12, 3, 4, 6, 0, 20, 15, 8, 25, 21, 9, 2, 19]]], [[[1, "size", 2, ""], [5, "none", 0, "grey"], [6, "different", 0, "shape"], [7, "edge", 1, "edge"], [8, "spread", 2, "row"], [9, "on_side", 1, "left column"]], [5, [4, 24, 16, 11, 25, 19, 14, 17, 3, 6, 2, 9, 21, 10, 26, 22, 0, 23, 20, 8, 7, 5, 18, 1, 12]]]], "ends_at": 360000, "number": 1, "phase": "play", "players": [[false, false, null, null, null], [false, false, null, null, null]], "calls": [], "pending": [], "invocations": [], "peeks": [], "endings": []}',60000,360000,0,'2030-03-04 09:00:06.000000',NULL);
INSERT INTO "matches" VALUES(2,2,1,'pathcat','{"pace": "original"}','9301555c5d287f123856e822913de10e',1,'{"pace": "original", "board": ["1\u00d73\u22122+^9\u22123\u00f789\u00f75\u00d74+\u22126+2\u00d757\u00f77\u00f71+\u22124\u00d78\u221a6"], "worths": [8, 6, 6, 10, 9, 10, 7, 9, 8, 7], "starts": ["C1", "B2", "F6", "E5", "E1", "D6"], "ends_at": 86400000, "phase": 1, "plans": [[null, null, null, null, null, false], [null, null, null, null, null, false], ["E3", null, 1, null, null, true], ["E3", null, 1, null, null, true], ["F4", null, 2, null, null, true], ["E3", null, 3, null, null, true]], "picks": [], "moves": [], "votes": [], "peeks": [], "chat": [[0, "Good luck"]]}',24000,86400000,1,'2030-03-04 09:00:06.000000',NULL);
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
	eighth_link_at DATETIME, 
	CONSTRAINT pk_month_scores PRIMARY KEY (month, player_id), 
	CONSTRAINT fk_month_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "month_scores" VALUES(203003,1,1,875,NULL);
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
INSERT INTO "moves" VALUES(1,2,0,0,'{"do": "say", "text": "Good luck"}','uRut0Px8d_Nr');
INSERT INTO "moves" VALUES(2,2,24000,2,'{"do": "place", "phase": "1", "cells": "E3"}','');
INSERT INTO "moves" VALUES(3,2,24000,3,'{"do": "place", "phase": "1", "cells": "E3"}','');
INSERT INTO "moves" VALUES(4,2,24000,4,'{"do": "place", "phase": "1", "cells": "F4"}','');
INSERT INTO "moves" VALUES(5,2,24000,5,'{"do": "place", "phase": "1", "cells": "E3"}','');
INSERT INTO "moves" VALUES(6,2,24000,2,'{"do": "pick", "phase": "1", "number": "1"}','');
INSERT INTO "moves" VALUES(7,2,24000,3,'{"do": "pick", "phase": "1", "number": "1"}','');
INSERT INTO "moves" VALUES(8,2,24000,4,'{"do": "pick", "phase": "1", "number": "2"}','');
INSERT INTO "moves" VALUES(9,2,24000,5,'{"do": "pick", "phase": "1", "number": "3"}','');
INSERT INTO "moves" VALUES(10,2,24000,2,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(11,2,24000,3,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(12,2,24000,4,'{"do": "confirm", "phase": "1"}','');
INSERT INTO "moves" VALUES(13,2,24000,5,'{"do": "confirm", "phase": "1"}','');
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
INSERT INTO "places" VALUES(1,0,9,1,'ada',0,0,NULL);
INSERT INTO "places" VALUES(1,1,10,2,'Bob',0,0,NULL);
INSERT INTO "places" VALUES(1,2,11,NULL,'The house',0,0,NULL);
CREATE TABLE players (
	id INTEGER NOT NULL, 
	nickname TEXT NOT NULL, 
	login TEXT, 
	password_hash TEXT, 
	shows_initials BOOLEAN, 
	credits INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	blocked_at DATETIME, 
	closed_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_no_debt CHECK (credits >= 0), 
	CONSTRAINT uq_players_login UNIQUE (login)
);
INSERT INTO "players" VALUES(1,'ada','ada','$argon2id$v=19$m=19456,t=2,p=1$UqxoV19j48Z64OILV7QvzA$T+2jVDTWd2xH5k9mKIKp4rJf0+RJ4UguHGWMEFuWfms',0,90,'2030-03-04 09:00:00.000000',NULL,NULL);
INSERT INTO "players" VALUES(2,'bob','bob','$argon2id$v=19$m=19456,t=2,p=1$eyeQ2t6NXiAKSm10QumrYg$OB/RCYExXv8heC41IftP1R/CvZRMsi7gr/DLVe82Vso',0,90,'2030-03-04 09:00:00.000000',NULL,NULL);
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
CREATE TABLE reports (
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	reporter_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_reports PRIMARY KEY (id), 
	CONSTRAINT fk_reports_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_reports_kind_subject_reporter_id UNIQUE (kind, subject, reporter_id)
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
INSERT INTO "rooms" VALUES(1,3,1,'rounds',NULL,2,0,NULL,NULL,NULL,1,'standard');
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
	poll_epoch INTEGER NOT NULL, 
	CONSTRAINT fk_seats_lobby_id FOREIGN KEY(lobby_id) REFERENCES lobbies (id), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_seats_lobby_id_player_id UNIQUE (lobby_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,'ada','seated',1,1,'2030-03-04 09:00:06.000000','MgRIJPb249rzk1GR',4,380595109);
INSERT INTO "seats" VALUES(2,1,2,'Bob','seated',0,1,'2030-03-04 09:00:06.000000','aWAFqC2J-UmR6squ',3,1134037650);
INSERT INTO "seats" VALUES(3,2,1,'ada','seated',1,1,'2030-03-04 09:00:06.000000','WeaYHZTmmTYv3axP',12,2025359195);
INSERT INTO "seats" VALUES(4,2,2,'Bob','seated',0,1,'2030-03-04 09:00:06.000000','bv8KSO6mnX5Dzg7n',11,2067200015);
INSERT INTO "seats" VALUES(5,2,NULL,'The house','seated',0,0,NULL,'kMRFse1zvBcA9x3K',5,1794042512);
INSERT INTO "seats" VALUES(6,2,NULL,'The house 2','seated',0,0,NULL,'NwXSwgl_2SOcYodc',4,2088391479);
INSERT INTO "seats" VALUES(7,2,NULL,'The house 3','seated',0,0,NULL,'LUl_J5A80L3KYgrZ',3,591617134);
INSERT INTO "seats" VALUES(8,2,NULL,'The house 4','seated',0,0,NULL,'27GIfAWTn9APutUW',2,1068929304);
INSERT INTO "seats" VALUES(9,3,1,'ada','seated',1,0,'2030-03-04 09:01:24.000000','ftC_0jCq9JZCezHy',6,1396464462);
INSERT INTO "seats" VALUES(10,3,2,'Bob','seated',0,0,'2030-03-04 09:01:24.000000','WTtb-NLbSuSrFsNU',5,1636024679);
INSERT INTO "seats" VALUES(11,3,NULL,'The house','seated',0,0,NULL,'MXatUl0UPyB_uQdY',4,1334975485);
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
INSERT INTO "timers" VALUES('reveal',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',846331111,0,NULL);
INSERT INTO "timers" VALUES('recall',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1159764625,0,NULL);
INSERT INTO "timers" VALUES('duel',1,'2030-03-06 09:00:06.000000','2030-03-06 09:00:06.000000',2119708789,0,NULL);
INSERT INTO "timers" VALUES('turn',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1861343324,0,NULL);
INSERT INTO "timers" VALUES('lobby',1,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',2092613644,0,NULL);
INSERT INTO "timers" VALUES('match',1,'2030-03-04 09:06:06.000000','2030-03-04 09:06:06.000000',1441937505,0,NULL);
INSERT INTO "timers" VALUES('lobby',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',400156202,0,NULL);
INSERT INTO "timers" VALUES('match',2,'2030-03-05 09:00:06.000000','2030-03-05 09:00:06.000000',1105066606,0,NULL);
INSERT INTO "timers" VALUES('lobby',3,'2030-03-05 09:01:18.000000','2030-03-05 09:01:18.000000',92631011,0,NULL);
INSERT INTO "timers" VALUES('turn',5,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',1488818933,0,NULL);
INSERT INTO "timers" VALUES('turn',6,'2030-03-04 09:01:45.000000','2030-03-04 09:01:45.000000',1520822752,0,NULL);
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
	variant TEXT NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_chain_id FOREIGN KEY(chain_id) REFERENCES chains (id), 
	CONSTRAINT fk_turns_duel_id FOREIGN KEY(duel_id) REFERENCES duels (id), 
	CONSTRAINT fk_turns_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "turns" VALUES(1,'chain','sent',1,1,NULL,1,'copy','y.bb./...../..b../y...y/.b.b.','..bb./...../..b../y...y/.b.b.',0,0,'P-0o0PKdMAob','2030-03-04 09:00:00.000000','2030-03-04 09:00:01.000000','2030-03-04 09:01:34.000000','2030-03-04 09:00:06.000000',875,875,NULL,1,'standard');
INSERT INTO "turns" VALUES(2,'loop','assigned',2,2,NULL,1,'copy','.y.../y..../y...b/...y./.b..b','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-05 09:00:06.000000',NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "turns" VALUES(3,'room','sent',1,3,NULL,1,'copy','b..../.by.y/.y.../.bb../y..y.','...../.by.y/.y.../.bb../y..y.',0,0,'OiUAexD4b9KI','2030-03-04 09:01:18.000000','2030-03-04 09:01:19.000000','2030-03-04 09:02:52.000000','2030-03-04 09:01:24.000000',889,889,NULL,1,'standard');
INSERT INTO "turns" VALUES(4,'room','sent',2,4,NULL,1,'copy','b..../b.b../y.b.y/...../.bb..','...../b.b../y.b.y/...../.bb..',0,0,'LFmN7AdmS1HY','2030-03-04 09:01:24.000000','2030-03-04 09:01:25.000000','2030-03-04 09:02:58.000000','2030-03-04 09:01:30.000000',875,875,NULL,1,'standard');
INSERT INTO "turns" VALUES(5,'room','assigned',1,4,NULL,2,'copy','...../b.b../y.b.y/...../.bb..','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard');
INSERT INTO "turns" VALUES(6,'room','assigned',2,5,NULL,2,'copy','.y..y/.y.b./....y/...../by...','...../...../...../...../.....',0,0,NULL,NULL,NULL,'2030-03-04 09:01:45.000000',NULL,NULL,NULL,NULL,1,'standard');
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
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seats',11);
COMMIT;
