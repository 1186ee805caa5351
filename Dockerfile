FROM python:3.11-slim

# Without FriBiDi, Pillow can't shape Arabic, Hebrew or Thai names. Debian drops old versions, so it can't be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group remi \
    && install -d -o remi -g remi -m 700 /data

WORKDIR /src
COPY requirements.txt ./
RUN python -m pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
COPY render render
RUN python -m pip install --no-cache-dir --no-deps .

# The database is remi.db in the working directory.
WORKDIR /data
VOLUME /data
USER 10001:10001
ENV REMI_MONITOR_PORT=9450 REMI_RESTART_SECONDS=120

HEALTHCHECK --interval=30s --timeout=10s --start-period=3m \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['REMI_MONITOR_PORT'] + '/health')"]
ENTRYPOINT ["remi"]
