services:
  remi:
    build: .
    env_file: .env
    environment:
      REMI_DB: /data/remi.db
      # Docker waits a minute at most between restarts, and Discord resets the token after 1000 connections in a day.
      # So Remi itself waits, after a crash, until this long has passed since the last start.
      REMI_RESTART_SECONDS: "120"
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
