# Two game processes, Redis and PostgreSQL behind one port: `docker compose up --build --detach --wait`.
# POSTGRES_PASSWORD and any other settings come from the shell, or from a file called .env beside this one.
# See docs/operating.md.
name: monster-trainer

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-settings: &settings
  DATABASE_URL: postgres://monster_trainer@postgres/monster_trainer
  # Apart from the address, so that it may hold any character.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database, and put it in a file called .env}
  REDIS_URL: redis://redis:6379
  # The proxy below. Make it 2 if another stands in front of that, for TLS.
  TRUST_PROXY: ${TRUST_PROXY:-1}
  PUBLIC_URL:
  LOG_LEVEL:
  METRICS_TOKEN:
  ALERT_HOSTS:
  ALERT_CONTACT:
  HOST_GRACE_SECONDS:
  PATIENCE_SECONDS:
  STORED_MB_PER_DAY:
  CONNECTIONS:
  CONNECTIONS_PER_ADDRESS:
  REQUESTS_PER_MINUTE:
  GAMES_PER_HOUR:
  GUESSES_PER_HOUR:
  SPECTATORS_PER_ADDRESS:
  MESSAGES_PER_SECOND:

# Its health check is the image's own.
x-game: &game
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  stop_grace_period: 30s
  networks: [front, back]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  proxy:
    <<: *service
    image: nginx:1.28-alpine
    ports: ["${LISTEN:-2567}:8080"]
    networks: [front]
    volumes: ["./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      timeout: 5s

  game1:
    <<: *game
    environment:
      <<: *settings
      PROCESS_NAME: game1

  game2:
    <<: *game
    environment:
      <<: *settings
      PROCESS_NAME: game2

  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: monster_trainer
      POSTGRES_PASSWORD: *password
    networks: [back]
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the server that first makes the database does not answer.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, monster_trainer]
      interval: 5s
      timeout: 5s
      start_period: 30s

  # It holds nothing that must outlast it.
  redis:
    <<: *service
    image: redis:8-alpine
    command: [redis-server, --save, ""]
    networks: [back]
    tmpfs: [/data]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
      timeout: 5s

networks:
  front:
  back:
    internal: true

volumes:
  games:
