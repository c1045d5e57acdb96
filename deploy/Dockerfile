# UNTESTED: this image has never been built. From the repository's root: docker build -f deploy/Dockerfile -t folkways .
FROM python:3.11-slim-bookworm AS wheel
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheels /source

FROM python:3.11-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends openjdk-17-jre-headless procps \
    && rm -rf /var/lib/apt/lists/*
COPY --from=wheel /wheels /source/requirements.lock /wheels/
RUN pip install --no-cache-dir --constraint /wheels/requirements.lock /wheels/*.whl && useradd --create-home folkways
USER folkways
# The jars, the encoder and the compiled kernels are in the image, so that a pod downloads nothing.
RUN folkways fetch --s3
ENTRYPOINT ["folkways"]
