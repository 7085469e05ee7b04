FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
# Packing installs the build tools and builds. The package's shrinkwrap then fixes the versions that ship.
RUN npm pack --pack-destination /tmp \
  && mkdir /app \
  && tar -xzf /tmp/bastione-*.tgz -C /app --strip-components=1 \
  && cd /app \
  && mv npm-shrinkwrap.json package-lock.json \
  && npm pkg delete devDependencies scripts \
  && npm ci --ignore-scripts --no-audit --no-fund \
  && chmod +x dist/server/main.js

FROM node:24-bookworm-slim
# PostgreSQL is for the private cluster. The package's own system-wide cluster is not needed.
RUN apt-get update \
  && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends postgresql-15 \
  && pg_dropcluster 15 main \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data /backups \
  && ln -s /app/dist/server/main.js /usr/local/bin/bastione
COPY --from=build /app /app
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data BACKUP_DIR=/backups
VOLUME ["/data", "/backups"]
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["bastione"]
CMD ["start"]
