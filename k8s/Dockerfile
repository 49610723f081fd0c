# From the repository's root: docker build -f k8s/Dockerfile -t gipf-rules:1.2.0 .
# The base needs python3, 3.11 or later, with venv.
ARG BASE_IMAGE=python:3.13-slim

FROM ${BASE_IMAGE} AS build
COPY k8s/requirements.txt /tmp/
RUN python3 -m venv /opt/gipf \
    && /opt/gipf/bin/pip install --no-cache-dir --only-binary :all: --no-deps -r /tmp/requirements.txt
COPY . /src
RUN /opt/gipf/bin/pip install --no-cache-dir --no-deps /src \
    && /opt/gipf/bin/pip check \
    && /opt/gipf/bin/pip uninstall --yes pip setuptools

FROM ${BASE_IMAGE}
COPY --from=build /opt/gipf /opt/gipf
# `::` is every address, of IPv4 and of IPv6. The server writes no file, so the root can be read-only.
ENV PATH=/opt/gipf/bin:$PATH GIPF_HOST=::
USER 65532:65532
EXPOSE 8080 50051
ENTRYPOINT ["gipf"]
CMD ["serve"]
