# In this folder: cp -n ../.env.example .env, fill in BOT_TOKEN, then docker compose up -d --build
name: boardroom

x-role: &role
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    redis:
      condition: service_healthy
  logging: &logging
    driver: local

x-environment: &environment
  REDIS_URL: redis://redis:6379
  # The image's health check asks /readyz on this port. It is not published.
  BOARDROOM_MONITOR: 0.0.0.0:9464

services:
  redis:
    image: redis:7.4-alpine
    # No password: its port is not published, so only this project's network reaches it.
    command: [redis-server, /etc/boardroom/redis.conf, --protected-mode, "no", --save, ""]
    restart: unless-stopped
    volumes:
      - ./redis.conf:/etc/boardroom/redis.conf:ro
      - games:/data
    healthcheck:
      # redis-cli exits with 0 even while the server answers LOADING.
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s
    logging: *logging

  bot:
    <<: *role
    command: [bot]
    env_file: .env
    environment:
      <<: *environment
      BOT_TOKEN: ${BOT_TOKEN:?put the token from BotFather into deploy/.env}
      WEBHOOK_LISTEN: 0.0.0.0:8443
    # Plain HTTP, for your TLS proxy: Telegram posts only to https://, on port 443, 80, 88 or 8443.
    # Nothing listens here unless WEBHOOK_URL is set.
    ports: ["127.0.0.1:8443:8443"]

  worker:
    <<: *role
    command: [worker]
    # Not the whole .env: a worker has no use for the token or the proxy's password.
    environment:
      <<: *environment
      BOARDROOM_PACING: ${BOARDROOM_PACING:-}
      BOARDROOM_LOG_LEVEL: ${BOARDROOM_LOG_LEVEL:-}
      BOARDROOM_LOG_FORMAT: ${BOARDROOM_LOG_FORMAT:-}

volumes:
  games:
