# docker build -f docker/Dockerfile -t sinkbox .
# Add --target mail, webhook, sms or payments for one sink alone.
ARG BASE=node:20-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN npm pack --silent --pack-destination /tmp \
  && npm install --prefix /app --omit=dev --ignore-scripts /tmp/sinkbox-*.tgz \
  && mkdir /data /links \
  && ln -s /app/node_modules/sinkbox/dist/bin.js /links/mailpit

# The example agent, for compose.yaml.
FROM build AS example
USER 1000:1000
WORKDIR /source/examples/refund-agent
CMD ["node", "--import", "tsx", "main.ts"]

FROM ${BASE} AS runtime
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build --chown=1000:1000 /data /data
# For a health check or a sendmail_path that was written for Mailpit's image.
COPY --from=build /links/ /
ENV PATH=/app/node_modules/.bin:$PATH SINKBOX_HOST=0.0.0.0
USER 1000:1000
EXPOSE 8025
HEALTHCHECK --interval=5s --timeout=3s --start-period=5s \
  CMD ["node", "/app/node_modules/sinkbox/dist/bin.js", "readyz"]
ENTRYPOINT ["node", "/app/node_modules/sinkbox/dist/bin.js"]
CMD ["serve"]

FROM runtime AS mail
ENV SINKBOX_SINKS=mail
EXPOSE 1025 1110

FROM runtime AS webhook
ENV SINKBOX_SINKS=webhook
EXPOSE 8026

FROM runtime AS sms
ENV SINKBOX_SINKS=sms
EXPOSE 8026

FROM runtime AS payments
ENV SINKBOX_SINKS=payments
EXPOSE 8026

# Last, so that it is the default: every sink, with one log.
FROM runtime AS all
EXPOSE 1025 1110 8026
