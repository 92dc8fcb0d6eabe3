-- What `arbiter index` fills: the positions for games_reaching, and the lines for the explorer.

CREATE TABLE arbiter_data.position_indexes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, -- A run gets a new one if it loses games.
    run_id integer NOT NULL UNIQUE REFERENCES arbiter_data.runs ON DELETE CASCADE,
    games bigint[] NOT NULL DEFAULT '{}', -- The first and last number of each indexed range.
    game_count bigint NOT NULL DEFAULT 0
);

-- Each batch of games has its positions sorted by key and cut into pages, so a key is in about one
-- page of each batch. A row for each position would take five times the room.
CREATE TABLE arbiter_data.position_pages (
    index_id bigint NOT NULL REFERENCES arbiter_data.position_indexes ON DELETE CASCADE,
    first_key bigint NOT NULL,
    last_key bigint NOT NULL,
    keys bigint[] NOT NULL,
    games integer[] NOT NULL -- games[i] reaches keys[i].
) WITH (toast_tuple_target = 8160);
CREATE INDEX ON arbiter_data.position_pages (index_id, last_key, first_key);

-- The number of a dropped game may be given to another, so the index cannot be kept.
CREATE FUNCTION arbiter_data.discard_position_index() RETURNS trigger LANGUAGE plpgsql
SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    -- Any role could hang this function on a table of its own.
    DELETE FROM arbiter_data.position_indexes
    WHERE run_id = NEW.id AND TG_RELID = 'arbiter_data.runs'::regclass;
    RETURN NULL;
END $$;

CREATE TRIGGER discard_position_index AFTER UPDATE OF games_stored, games_planned
ON arbiter_data.runs FOR EACH ROW
WHEN (NEW.games_stored < OLD.games_stored OR NEW.games_planned < OLD.games_planned)
EXECUTE FUNCTION arbiter_data.discard_position_index();

-- As in store/position_pages.c.
CREATE FUNCTION arbiter_data.position_key(plain text) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT ('x' || left(encode(sha256(convert_to(plain, 'UTF8')), 'hex'), 16))::bit(64)::bigint
        & 9223372036854775807
$$;

-- Below, a board is 64 characters from a8 to h1, with dots for empty squares. `x` counts files from
-- the a-file and `y` ranks from the eighth, both from 0.
CREATE FUNCTION arbiter_data.piece_at(board text, x integer, y integer) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN x BETWEEN 0 AND 7 AND y BETWEEN 0 AND 7
        THEN substr(board, 8 * y + x + 1, 1) ELSE '' END
$$;

-- The board as Black sees it: the ranks reversed and the colours swapped.
CREATE FUNCTION arbiter_data.turn_board(board text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT translate(string_agg(substr(board, 8 * y + 1, 8), '' ORDER BY y DESC),
        'PNBRQKpnbrqk', 'pnbrqkPNBRQK')
    FROM generate_series(0, 7) AS y
$$;

CREATE FUNCTION arbiter_data.white_is_in_check(board text) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT EXISTS (
        SELECT
        FROM (SELECT (strpos(board, 'K') - 1) % 8 AS x, (strpos(board, 'K') - 1) / 8 AS y) AS king,
            generate_series(-2, 2) AS dx, generate_series(-2, 2) AS dy,
            LATERAL (
                SELECT steps, piece
                FROM generate_series(1, 7) AS steps,
                    arbiter_data.piece_at(board, x + steps * dx, y + steps * dy) AS piece
                WHERE piece <> '.' ORDER BY steps LIMIT 1) AS nearest
        WHERE CASE dx * dx + dy * dy
            WHEN 1 THEN piece IN ('r', 'q') OR steps = 1 AND piece = 'k'
            WHEN 2 THEN piece IN ('b', 'q') OR steps = 1 AND (piece = 'k' OR piece = 'p' AND dy < 0)
            WHEN 5 THEN steps = 1 AND piece = 'n' END)
$$;

-- Whether White may take en passant on file `x`; null if no pawn can have just passed there.
CREATE FUNCTION arbiter_data.white_takes_en_passant(board text, x integer) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT EXISTS (
        SELECT FROM unnest(ARRAY[x - 1, x + 1]) AS beside
        WHERE CASE WHEN arbiter_data.piece_at(board, beside, 3) = 'P' THEN
            NOT arbiter_data.white_is_in_check(overlay(overlay(overlay(board
                PLACING '.' FROM 25 + beside) PLACING '.' FROM 25 + x) PLACING 'P' FROM 17 + x))
            END)
    WHERE substr(board, 9 + x, 17) LIKE '._______._______p'
$$;

-- White's castling rights in X-FEN, from that or Shredder's letters; null if one lacks its rook.
CREATE FUNCTION arbiter_data.white_castling(board text, rights text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    WITH home AS (
        SELECT nullif(strpos(rank, 'K'), 0) AS king, strpos(rank, 'R') AS first_rook,
            9 - strpos(reverse(rank), 'R') AS last_rook, rank
        FROM right(board, 8) AS rank),
    named AS (
        SELECT DISTINCT home.*, CASE letter
            WHEN 'K' THEN CASE WHEN last_rook > king THEN last_rook END
            WHEN 'Q' THEN CASE WHEN first_rook < king THEN first_rook END
            ELSE ascii(letter) - 64 END AS rook
        FROM home, unnest(string_to_array(rights, NULL)) AS letter
        WHERE ascii(letter) BETWEEN 65 AND 90)
    SELECT coalesce(string_agg(CASE
        WHEN rook = last_rook AND rook > king THEN 'K'
        WHEN rook = first_rook AND rook < king THEN 'Q'
        ELSE chr(rook + 64) END, '' ORDER BY rook DESC), '')
    FROM named
    HAVING count(*) FILTER (WHERE (king > 0 AND substr(rank, rook, 1) = 'R') IS NOT TRUE) = 0
$$;

CREATE FUNCTION arbiter_data.refuse_position(written text, reason text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    RAISE invalid_parameter_value
        USING MESSAGE = format('%L is not a position: %s', left(written, 120), reason);
END $$;

CREATE FUNCTION arbiter_data.fen_board(fen text, placement text) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    board text := placement;
BEGIN
    FOR gap IN 1..8 LOOP
        board := replace(board, gap::text, repeat('.', gap));
    END LOOP;
    IF placement ~ '\.' OR board || '/' !~ '^([PNBRQKpnbrqk.]{8}/){8}$' THEN
        PERFORM arbiter_data.refuse_position(fen,
            'write 8 ranks of 8 squares, with PNBRQK, pnbrqk and 1 to 8, and / between them');
    ELSIF board !~ '^[^K]*K[^K]*$' OR board !~ '^[^k]*k[^k]*$' THEN
        PERFORM arbiter_data.refuse_position(fen, 'give each side one king');
    END IF;
    RETURN replace(board, '/', '');
END $$;

-- A FEN's first four fields as Arbiter writes them: castling rights in X-FEN, and an en passant
-- square only if the capture is legal.
CREATE FUNCTION arbiter_data.plain_fen(fen text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    fields text[] := regexp_match(left(fen, 1000),
        '^\s*(\S+)\s+([wb])\s+(-|[KQkqA-Ha-h]{1,4})\s+(-|[a-h][36])(?:\s+\d+){0,2}\s*$');
    board text;
    turned text;
    castling text;
    takes boolean := false;
    placement text;
BEGIN
    IF fields IS NULL THEN
        PERFORM arbiter_data.refuse_position(fen, 'write a FEN of four or six fields, such as '
            'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -');
    END IF;
    board := arbiter_data.fen_board(fen, fields[1]);
    turned := arbiter_data.turn_board(board);
    IF arbiter_data.white_is_in_check(CASE fields[2] WHEN 'w' THEN turned ELSE board END) THEN
        PERFORM arbiter_data.refuse_position(fen, 'the side that is not to move is in check');
    END IF;

    castling := arbiter_data.white_castling(board, fields[3]) || translate(
        arbiter_data.white_castling(turned,
            translate(fields[3], 'kqabcdefghKQABCDEFGH', 'KQABCDEFGH')),
        'KQABCDEFGH', 'kqabcdefgh');
    IF castling IS NULL THEN
        PERFORM arbiter_data.refuse_position(fen, 'a castling right lacks its king or rook; remove it');
    END IF;

    IF fields[4] <> '-' THEN
        takes := CASE fields[2] || right(fields[4], 1)
            WHEN 'w6' THEN arbiter_data.white_takes_en_passant(board, ascii(fields[4]) - 97)
            WHEN 'b3' THEN arbiter_data.white_takes_en_passant(turned, ascii(fields[4]) - 97) END;
    END IF;
    IF takes IS NULL THEN
        PERFORM arbiter_data.refuse_position(fen,
            'no pawn has just passed the en passant square; write -');
    END IF;

    placement := rtrim(regexp_replace(board, '(.{8})', '\1/', 'g'), '/');
    FOR gap IN REVERSE 8..1 LOOP
        placement := replace(placement, repeat('.', gap), gap::text);
    END LOOP;
    RETURN concat_ws(' ', placement, fields[2], coalesce(nullif(castling, ''), '-'),
        CASE WHEN takes THEN fields[4] ELSE '-' END);
END $$;

-- Each game has a function plain_GAME, which gives a position as the index knows it.
CREATE FUNCTION arbiter_data.plain_chess(written text) RETURNS text LANGUAGE sql
    AS $$ SELECT arbiter_data.plain_fen(written) $$;
CREATE FUNCTION arbiter_data.plain_chess960(written text) RETURNS text LANGUAGE sql
    AS $$ SELECT arbiter_data.plain_fen(written) $$;

-- It takes the spellings that engine/othello/notation.c does.
CREATE FUNCTION arbiter_data.plain_othello(written text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    letters text := translate(regexp_replace(left(written, 1000), '[\s;]+$|\s', '', 'g'),
        'xbB*owW.', 'XXXXOOO-');
BEGIN
    IF (letters ~ '^[XO-]{64}[XO]$' AND length(written) <= 1000) IS NOT TRUE THEN
        PERFORM arbiter_data.refuse_position(written,
            'write 64 squares from a1 to h8 as X, O or -, then X or O for the mover');
    END IF;
    RETURN left(letters, 64) || ' ' || right(letters, 1);
END $$;

-- It has its owner's rights, so that a role with the views alone can use the index; so it asks for
-- the caller's right to `games` itself.
CREATE FUNCTION arbiter_data.numbers_reaching(run bigint, written text) RETURNS SETOF integer
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    caller text := coalesce(nullif(current_setting('role'), 'none'), session_user);
    state record;
    plain text;
    wanted bigint;
BEGIN
    IF NOT has_table_privilege(caller, 'arbiter.games', 'SELECT') THEN
        RAISE insufficient_privilege USING MESSAGE = 'permission denied for view games';
    END IF;
    SELECT r.game, r.games_stored, i.id AS index_id, coalesce(i.game_count, 0) AS games_indexed
    INTO state
    FROM arbiter_data.runs AS r LEFT JOIN arbiter_data.position_indexes AS i ON i.run_id = r.id
    WHERE r.id = run;
    IF NOT FOUND THEN
        RAISE invalid_parameter_value
            USING MESSAGE = format('there is no run %s; `arbiter status` lists them',
                coalesce(run::text, 'null'));
    END IF;
    EXECUTE format('SELECT arbiter_data.%I($1)', 'plain_' || state.game) INTO plain USING written;
    wanted := arbiter_data.position_key(plain);
    IF state.games_indexed < state.games_stored THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = format(
            'run %s has %s of its %s games indexed; run `arbiter index %1$s` first',
            run, state.games_indexed, state.games_stored);
    END IF;
    RETURN QUERY
    SELECT DISTINCT unnest(games[array_position(keys, wanted):(
        SELECT max(place) FROM unnest(array_positions(keys, wanted)) AS place)])
    FROM arbiter_data.position_pages
    WHERE index_id = state.index_id AND last_key >= wanted AND first_key <= wanted
    ORDER BY 1;
END $$;

-- OFFSET makes it a look-up by key for each game, whatever the planner's statistics say.
CREATE FUNCTION arbiter.games_reaching(run_id bigint, "position" text) RETURNS SETOF arbiter.games
LANGUAGE sql STABLE AS $$
    SELECT found.*
    FROM arbiter_data.numbers_reaching($1, $2) AS number,
        LATERAL (SELECT * FROM arbiter.games AS g WHERE g.run_id = $1 AND g.game_number = number
            OFFSET 0) AS found
$$;

COMMENT ON FUNCTION arbiter.games_reaching
    IS 'The games of a run that passed through a position, by any moves. Needs `arbiter index`.';

-- For the explorer: how each game began, in order.
CREATE TABLE arbiter_data.line_indexes (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    run_id integer NOT NULL UNIQUE REFERENCES arbiter_data.runs ON DELETE CASCADE,
    games bigint NOT NULL DEFAULT 0 -- Until it is whole.
);

CREATE TABLE arbiter_data.indexed_lines (
    index_id integer NOT NULL,
    game_number integer NOT NULL,
    -- The games of each result up to this one, in the order of the index, so that two look-ups count
    -- those of any line.
    unfinished integer NOT NULL,
    white_wins integer NOT NULL,
    black_wins integer NOT NULL,
    draws integer NOT NULL,
    result smallint NOT NULL,
    start_key bytea NOT NULL,
    head text COLLATE "C" NOT NULL -- The start of its moves, each with a space after it.
);
CREATE INDEX ON arbiter_data.indexed_lines (index_id, start_key, head, game_number);

-- A foreign key would cost more than the rest of the insert.
CREATE FUNCTION arbiter_data.delete_indexed_lines() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM arbiter_data.indexed_lines WHERE index_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER delete_indexed_lines AFTER DELETE ON arbiter_data.line_indexes
FOR EACH ROW EXECUTE FUNCTION arbiter_data.delete_indexed_lines();
