"""The manifests, against a real API server on loopback. No pod runs, but each is admitted or refused."""

import json
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
import trustme
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from bench.processes import eventually, free_port
from gipf_service import VERSION

pytestmark = pytest.mark.k8s
K8S = Path(__file__).parents[2] / "k8s"
STRICT = ("--validate=strict", "--warnings-as-errors")


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    etcd, peer, api = (f"127.0.0.1:{free_port()}" for _ in range(3))
    authority = trustme.CA(key_type=trustme.KeyType.RSA)
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    authority.private_key_pem.write_to_path(folder / "accounts.pem")
    (folder / "tokens").write_text("token,admin,admin,system:masters\n")
    (folder / "config").touch()
    programs = [
        f"etcd --listen-client-urls=http://{etcd} --advertise-client-urls=http://{etcd}"
        f" --listen-peer-urls=http://{peer} --initial-advertise-peer-urls=http://{peer}"
        f" --initial-cluster=default=http://{peer}",
        f"kube-apiserver --etcd-servers=http://{etcd}"
        f" --bind-address=127.0.0.1 --secure-port={api.split(':')[1]}"
        " --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --token-auth-file=tokens"
        " --tls-cert-file=server.pem --tls-private-key-file=server.pem --service-account-issuer=test"
        " --service-account-key-file=accounts.pem --service-account-signing-key-file=accounts.pem"
        " --service-cluster-ip-range=10.96.0.0/24 --disable-admission-plugins=ServiceAccount",
    ]

    def run(*arguments, given=None):
        access = f"--server=https://{api} --token=token --certificate-authority=ca.pem"
        command = ["kubectl", *access.split(), "--kubeconfig=config", "--cache-dir=cache", *arguments]
        return subprocess.run(command, input=given, cwd=folder, capture_output=True, text=True, check=False)

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        for program in programs:
            process = stack.enter_context(
                subprocess.Popen(program.split(), cwd=folder, stdout=log, stderr=log)
            )
            stack.callback(process.kill)
        eventually(lambda: run("get", "--raw=/readyz").stdout == "ok", 120)
        yield run


def built(name):
    return subprocess.check_output(["kustomize", "build", K8S / name], text=True)


@pytest.fixture(scope="module")
def applied(kubectl):
    """The objects of the base and then the overlay, as the server stored them."""
    for name in ("base", "ingress"):
        result = kubectl("apply", *STRICT, "-f-", "-ojson", given=built(name))
        assert result.returncode == 0, result.stderr
    return {(item["kind"], item["metadata"]["name"]): item for item in json.loads(result.stdout)["items"]}


def test_the_pod_is_admitted_at_the_restricted_level_and_a_laxer_one_is_not(kubectl, applied):
    spec = applied["Deployment", "gipf-rules"]["spec"]["template"]["spec"]

    def create(spec):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "gipf-", "namespace": "gipf"}}
        return kubectl("create", *STRICT, "-f-", given=json.dumps(pod | {"spec": spec}))

    assert create(spec).returncode == 0
    assert 'violates PodSecurity "restricted' in create(spec | {"securityContext": {}}).stderr


def test_validation_is_strict(kubectl, applied):
    misspelt = built("base").replace("readOnlyRootFilesystem", "readonlyRootFilesystem")
    assert "unknown field" in kubectl("apply", *STRICT, "--dry-run=server", "-f-", given=misspelt).stderr


def test_the_objects_refer_to_each_other(applied):
    template = applied["Deployment", "gipf-rules"]["spec"]["template"]
    (container,) = template["spec"]["containers"]
    assert container["image"] == f"gipf-rules:{VERSION}"
    for path in applied["Ingress", "gipf-rules"]["spec"]["rules"][0]["http"]["paths"]:
        backend = path["backend"]["service"]
        service = applied["Service", backend["name"]]["spec"]
        (port,) = service["ports"]
        assert service["selector"].items() <= template["metadata"]["labels"].items()
        assert port["port"] == backend["port"]["number"]
        assert port["targetPort"] in [entry["name"] for entry in container["ports"]]


def test_the_probes_ask_for_routes_that_exist(applied, wire):
    (container,) = applied["Deployment", "gipf-rules"]["spec"]["template"]["spec"]["containers"]
    for name in ("startupProbe", "readinessProbe", "livenessProbe"):
        assert wire.http("GET", container[name]["httpGet"]["path"]).status == 200


def test_the_ingress_routes_every_grpc_service_but_not_the_metrics(applied, wire):
    asked = iter([reflection_pb2.ServerReflectionRequest(list_services="")])
    (listed,) = reflection_pb2_grpc.ServerReflectionStub(wire.channel).ServerReflectionInfo(asked)
    paths = applied["Ingress", "gipf-rules"]["spec"]["rules"][0]["http"]["paths"]
    prefixes = {p["path"]: p["backend"]["service"]["name"] for p in paths if p["pathType"] == "Prefix"}
    assert {prefixes.get(f"/{its.name}/") for its in listed.list_services_response.service} == {
        "gipf-rules-grpc"
    }
    assert not "/metrics".startswith(tuple(prefixes))


def test_the_redirect_to_https_keeps_a_post(applied):
    annotations = applied["Ingress", "gipf-rules"]["metadata"]["annotations"]
    assert annotations["nginx.org/http-redirect-code"] == "308"


def test_the_controllers_settings_give_grpc_the_body_size_of_rest(kubectl, applied):
    assert kubectl("create", "configmap", "nginx-config").returncode == 0
    patch = K8S / "ingress/controller-config.yaml"
    patched = json.loads(
        kubectl("patch", "configmap", "nginx-config", "--patch-file", patch, "-ojson").stdout
    )
    size = applied["Ingress", "gipf-rules"]["metadata"]["annotations"]["nginx.org/client-max-body-size"]
    assert patched["data"] == {"http2": "true", "server-snippets": f"client_max_body_size {size};"}
