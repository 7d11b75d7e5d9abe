# The site behind Caddy, which gets the certificate. Put DOMAIN=example.org in a file named .env,
# with any MNEMOSAIC_ settings. See docs/docker.md.
name: mnemosaic

services:
  site:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      # It publishes no port, so only Caddy can send it the headers that it believes.
      MNEMOSAIC_TRUSTED_PROXIES: "1"
      MNEMOSAIC_BASE_URL: https://${DOMAIN:?put DOMAIN=example.org in .env}
    volumes:
      - data:/data
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [site]
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
