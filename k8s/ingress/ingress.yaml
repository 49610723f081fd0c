# For F5's NGINX Ingress Controller (annotations under nginx.org), set up with controller-config.yaml.
# Not for the retired ingress-nginx, which has the same class name and would ignore these annotations.
# Put in your host, and its certificate as the Secret gipf-rules-tls.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gipf-rules
  annotations:
    nginx.org/grpc-services: gipf-rules-grpc
    # From http:// to https://. The default, 301, turns a POST into a GET. Needs controller 5.4 or later.
    nginx.org/http-redirect-code: "308"
    nginx.org/keepalive: "32"
    # Above the service's own limit, so that callers get its error rather than the proxy's page.
    # The controller applies this to REST only; see controller-config.yaml for gRPC.
    nginx.org/client-max-body-size: 2m
    # For each client address.
    nginx.org/limit-req-rate: 50r/s
    nginx.org/limit-req-burst: "100"
    nginx.org/limit-req-no-delay: "true"
    nginx.org/limit-req-reject-code: "429"
spec:
  ingressClassName: nginx
  tls:
    - hosts: [gipf.example.com]
      secretName: gipf-rules-tls
  rules:
    - host: gipf.example.com
      http:
        # Listed one by one, so that /metrics stays inside the cluster.
        paths:
          - path: /gipf.v1.RulesService/
            pathType: Prefix
            backend: &grpc
              service: {name: gipf-rules-grpc, port: {number: 50051}}
          # Tools ask for v1 first, and fall back only if the service itself says that it has none.
          - {path: /grpc.reflection.v1.ServerReflection/, pathType: Prefix, backend: *grpc}
          - {path: /grpc.reflection.v1alpha.ServerReflection/, pathType: Prefix, backend: *grpc}
          - {path: /grpc.health.v1.Health/, pathType: Prefix, backend: *grpc}
          - path: /v1/
            pathType: Prefix
            backend: &http
              service: {name: gipf-rules-http, port: {number: 8080}}
          - {path: /, pathType: Exact, backend: *http}
          - {path: /openapi.json, pathType: Exact, backend: *http}
          - {path: /reference, pathType: Exact, backend: *http}
          - {path: /static/, pathType: Prefix, backend: *http}
