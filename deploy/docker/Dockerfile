# From the repository's root: docker build -f deploy/docker/Dockerfile -t arbiter .
FROM debian:12 AS build
RUN apt-get update && apt-get install -y --no-install-recommends binutils patchelf
COPY . /source
WORKDIR /source
# Any ARBITER_DB tells bootstrap that no PostgreSQL server is needed.
RUN ARBITER_DB=elsewhere deploy/bootstrap build && \
    mkdir /opt/arbiter && \
    tar -xzf "$(deploy/make-tarball)" -C /opt/arbiter --strip-components=1

FROM debian:12-slim
# A new volume takes the owner of the folder that it is mounted on.
RUN apt-get update && apt-get install -y --no-install-recommends tini && \
    rm -rf /var/lib/apt/lists/* && \
    useradd --uid 10001 --user-group --create-home --shell /usr/sbin/nologin arbiter && \
    install -d -o 10001 -g 10001 -m 700 /keys /worker
COPY --from=build /opt/arbiter /opt/arbiter
ENV PATH=/opt/arbiter/bin:$PATH:/usr/games
USER 10001:10001
WORKDIR /home/arbiter
EXPOSE 5555 9400
# tini reaps what engines leave behind, and passes SIGTERM to the program alone.
ENTRYPOINT ["tini", "--", "arbiter"]
CMD ["--help"]
