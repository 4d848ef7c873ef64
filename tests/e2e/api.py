"""Asks the web door as another site would, and checks each reply of the API against its description."""

import http.client
import json
import re
from contextlib import closing

import jsonschema
from harness import PATIENCE


def fetch(server, path, method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=PATIENCE)) as connection:
        named = {key.replace("_", "-"): text for key, text in headers.items()}
        connection.request(method, path, headers=named)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def closed(schema):
    """The description leaves room for later fields. Here a field that it does not name is a fault."""
    return {**schema, "additionalProperties": False} if "properties" in schema else schema


class Api:
    def __init__(self, server):
        self.server = server
        self.description = json.loads(fetch(server, "/api/v1/openapi.json").text, object_hook=closed)
        self.resolver = jsonschema.RefResolver.from_schema(self.description)
        self.routes_seen, self.kinds_seen = set(), set()

    def resolved(self, part):
        return self.resolver.resolve(part["$ref"])[1] if "$ref" in part else part

    def check(self, route, status, body):
        responses = self.description["paths"][route]["get"]["responses"]
        described = self.resolved(responses.get(str(status), responses["default"]))
        schema = described["content"]["application/json"]["schema"]
        jsonschema.Draft4Validator(schema, resolver=self.resolver).validate(body)

    def get(self, address, status=200):
        response = fetch(self.server, "/api/v1/" + address)
        assert response.status == status, response.text
        assert response.headers["Content-Type"] == "application/json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        body = json.loads(response.text)
        path, _, query = ("/" + address).partition("?")
        routes = self.description["paths"]
        [route] = [each for each in routes if re.fullmatch(re.sub("{.*}", "[^/]+", each), path)]
        self.check(route, status, body)
        if status == 200:
            parameters = routes[route]["get"].get("parameters", [])
            assert set(re.findall(r"(\w+)=", query)) <= {self.resolved(each)["name"] for each in parameters}
            self.routes_seen.add(route)
            self.kinds_seen.update(row["kind"] for row in body.get("rows", []))
        return body

    def rows(self, address, kind=None):
        return [row for row in self.get(address)["rows"] if kind in (None, row["kind"])]

    def refusal(self, address, status):
        return self.get(address, status)["error"]
