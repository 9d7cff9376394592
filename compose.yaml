services:
  craps:
    build: .
    env_file: .env
    volumes:
      - data:/data
    init: true
    # Restarts cannot use up Discord's 1,000 daily logins, however fast they come: before each login the bot asks how
    # many are left, and once half are gone it spreads the rest over the remainder of the day.
    restart: unless-stopped
    # Time to finish the actions under way.
    stop_grace_period: 30s

volumes:
  data:
