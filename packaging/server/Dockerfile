# From the project's root: docker build --file packaging/server/Dockerfile --tag wachesaw .
FROM rust:1.95-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends brotli && rustup target add wasm32-unknown-unknown
COPY --from=node:22-bookworm /usr/local /usr/local
WORKDIR /source
COPY . .
RUN cargo build --locked --release --no-default-features --features server --bin wachesaw-server
RUN web/build.sh

FROM debian:bookworm-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates curl \
  && rm -r /var/lib/apt/lists/* && useradd --system wachesaw && install --directory --owner wachesaw /data
COPY --from=build /source/target/release/wachesaw-server /usr/local/bin/
COPY --from=build /source/web/dist /usr/share/wachesaw/site
USER wachesaw
ENV WACHESAW_LISTEN=0.0.0.0:8080 WACHESAW_DATABASE=/data/server.sqlite WACHESAW_SITE=/usr/share/wachesaw/site
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/health"]
ENTRYPOINT ["wachesaw-server"]
