# From the repository's root: docker build -f deploy/Dockerfile -t boardroom .
FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY requirements.lock .
RUN python -m venv /opt/boardroom \
 && /opt/boardroom/bin/pip install --no-cache-dir --no-deps --requirement requirements.lock
COPY . .
RUN /opt/boardroom/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/boardroom /opt/boardroom
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin boardroom
USER 10001
ENV PATH=/opt/boardroom/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    BOARDROOM_MONITOR=9464
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 9464, timeout=8); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["boardroom"]
