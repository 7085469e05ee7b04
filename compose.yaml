# Docker keeps logs for ever unless told otherwise.
x-logging: &logging
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

services:
  bastione:
    build: .
    init: true
    restart: unless-stopped
    # Requests in flight get 15 seconds, and PostgreSQL stops after them.
    stop_grace_period: 40s
    logging: *logging
    # Compose expands $ in this file, except between single quotes, which `bastione setup` adds.
    env_file:
      - path: .env
        required: false
    # These win over .env, whose paths and port are the host's.
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
      BACKUP_DIR: /backups
    # For a TLS proxy on this machine. Docker would open any other address past the firewall.
    ports:
      - "127.0.0.1:3000:3000"
    volumes:
      - data:/data
      - backups:/backups

  # HTTPS, with the Caddyfile from `bastione setup`: docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    logging: *logging
    # Behind Docker's port forwarding, visitors over IPv6 would all have one address.
    network_mode: host
    volumes:
      - type: bind
        source: ./Caddyfile
        target: /etc/caddy/Caddyfile
        read_only: true
        bind:
          create_host_path: false
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
