# The whole site: the web server, its workers and a private Redis. See docs/docker.md.
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server tini \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin mnemosaic \
    && install -d -m 700 -o mnemosaic -g mnemosaic /data

# The requirements come first, so that a change of code does not download them again.
WORKDIR /src
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY migrations migrations
COPY mnemosaic mnemosaic
RUN pip install --no-cache-dir --no-deps .

ENV MNEMOSAIC_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-Ic", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=8); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]

# tini reaps orphans, and passes SIGTERM to `serve` alone, which stops its children in order.
ENTRYPOINT ["tini", "--", "mnemosaic"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
