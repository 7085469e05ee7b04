services:
  bastione:
    build: .
    init: true
    restart: unless-stopped
    # Requests in flight get 15 seconds, and PostgreSQL stops after them.
    stop_grace_period: 40s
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

volumes:
  data:
  backups:
