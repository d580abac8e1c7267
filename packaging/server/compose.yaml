# One server on SQLite, behind Caddy, which gets its own certificate.
#   DOMAIN=play.example.org docker compose --file packaging/server/compose.yaml up --detach --build
name: wachesaw

services:
  server:
    build: { context: ../.., dockerfile: packaging/server/Dockerfile }
    restart: unless-stopped
    environment: { WACHESAW_TRUST_PROXY: "on" }
    ulimits: { nofile: 200000 }
    volumes: [games:/data]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the name that points at this machine}
      SERVERS: server:8080
    ports: ["80:80", "443:443"]
    ulimits: { nofile: 200000 }
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]

volumes:
  games:
  certificates:
