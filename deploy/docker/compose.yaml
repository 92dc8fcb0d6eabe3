# docker compose -f deploy/docker/compose.yaml up --detach --scale worker=4
name: arbiter

x-program: &program
  build: {context: ../.., dockerfile: deploy/docker/Dockerfile}
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  # It has no network and so no password: only the broker is given its socket.
  database:
    image: postgres:15
    network_mode: none
    environment:
      POSTGRES_USER: arbiter
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - data:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    shm_size: 256m
    healthcheck:
      # Over TCP, because a server that is still being set up already answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arbiter]
      interval: 2s
      retries: 60
    restart: unless-stopped

  keys:
    <<: *program
    network_mode: none
    entrypoint:
      - sh
      - -ec
      - |
        test -f /keys/broker.secret || arbiter keys init /keys
        test -f /keys/workers.key || arbiter keys add /keys workers
        cp /keys/workers.key /worker/
    volumes:
      - keys:/keys
      - worker-key:/worker

  broker:
    <<: *program
    command: [broker, --listen, "tcp://0.0.0.0:5555", --keys, /keys, --metrics, "0.0.0.0:9400"]
    environment:
      ARBITER_DB: host=/var/run/postgresql user=arbiter dbname=arbiter
    volumes:
      - keys:/keys
      - socket:/var/run/postgresql
      - ${ARBITER_JOBS:-../../jobs/examples}:/jobs:ro
    ports:
      - ${ARBITER_PUBLISH:-127.0.0.1:5555}:5555
      - 127.0.0.1:9400:9400
    depends_on:
      database: {condition: service_healthy}
      keys: {condition: service_completed_successfully}
    stop_grace_period: 30s
    restart: unless-stopped

  worker:
    <<: *program
    command: [worker, --broker, "tcp://broker:5555", --key, /worker/workers.key, --concurrency, "${ARBITER_SLOTS:-1}"]
    volumes:
      - worker-key:/worker:ro
    # So workers stop first, and the broker is there to take their last games.
    depends_on: [broker]
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  data:
  socket:
  keys:
  worker-key:
