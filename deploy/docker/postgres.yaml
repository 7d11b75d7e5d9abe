# PostgreSQL in place of SQLite. Add to .env:
#   COMPOSE_FILE=compose.yaml:deploy/docker/postgres.yaml
#   POSTGRES_PASSWORD=<the output of: openssl rand -hex 16>
services:
  site:
    environment:
      MNEMOSAIC_DATABASE_URL: postgresql://mnemosaic:${POSTGRES_PASSWORD}@postgres/mnemosaic
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mnemosaic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that first fills the folder listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mnemosaic]
      interval: 5s
      retries: 12

volumes:
  postgres:
