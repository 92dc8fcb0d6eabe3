-- PostgreSQL passes a write to a simple view on to its table, behind the totals and the digest.

CREATE FUNCTION arbiter_data.refuse_write() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the view % is read-only', TG_TABLE_NAME USING ERRCODE = 'wrong_object_type',
        HINT = '`arbiter delete RUN` removes a run, and `arbiter bar RUN WORKER` a worker''s games.';
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['runs', 'players', 'games', 'faults', 'workers', 'audits',
                                'refusals', 'bars', 'clock_scales', 'sweep_samples'] LOOP
        EXECUTE format('CREATE TRIGGER read_only INSTEAD OF INSERT OR UPDATE OR DELETE ON arbiter.%I
                        FOR EACH ROW EXECUTE FUNCTION arbiter_data.refuse_write()', name);
    END LOOP;
END $$;
