FROM node:24-bookworm-slim AS build
WORKDIR /opt/quizeh
COPY package.json package-lock.json ./
# Installed before the source arrives, so that a change to the source reuses this layer.
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# Valibot names TypeScript as an optional peer, which a plain prune would keep.
RUN node scripts/setup.mjs --prepare \
  && npm prune --omit=dev --legacy-peer-deps --ignore-scripts --no-audit --no-fund \
  && chmod +x dist/src/main.js

FROM node:24-bookworm-slim
COPY --from=build /opt/quizeh /opt/quizeh
RUN ln -s /opt/quizeh/dist/src/main.js /usr/local/bin/quizeh \
  && install -d -o node -g node /var/lib/quizeh
USER node
WORKDIR /var/lib/quizeh
VOLUME /var/lib/quizeh

ENV NODE_ENV=production HEALTH_PORT=8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]

# Not npm, which doesn't pass SIGTERM on. The script replaces itself with `quizeh bot`.
CMD ["sh", "/opt/quizeh/deploy/back-off.sh", "/var/lib/quizeh/starts", "quizeh", "bot"]
