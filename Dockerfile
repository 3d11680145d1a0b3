FROM node:24-slim AS build
WORKDIR /source
COPY . .
# The install test runs this line and the health check as they stand here, outside Docker.
RUN npm pack && npm install --global --prefix ./installed ./monster-trainer-*.tgz

FROM node:24-slim
COPY --from=build /source/installed /usr/local
RUN install -d -o node -g node /data
# The user `node`, by number, so that a runtime can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production PORT=2567 DATA_DIR=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["monster-trainer"]
