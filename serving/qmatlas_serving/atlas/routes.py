"""The routes of the atlas page. They serve this release's page only, so the OpenAPI description leaves them out."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from qmatlas_core.maps.stored import open_maps
from qmatlas_serving import uploads
from qmatlas_serving.atlas.content import STATIC, Atlas
from qmatlas_serving.routes import Routes, json_reply
from qmatlas_serving.settings import Settings

_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class AtlasRoutes:
    def __init__(self, routes: Routes, settings: Settings) -> None:
        self._routes, self._settings = routes, settings
        self._atlas = lru_cache(1)(partial(Atlas, maps=open_maps(settings.maps), files=settings.files))

    def table(self) -> list[Route]:
        """The page takes the place of BentoML's, which loads a script from another host."""
        files = {"/": "index.html", "/atlas.js": "atlas.js", "/atlas.css": "atlas.css"}
        return [
            *(Route(path, partial(_static, name)) for path, name in files.items()),
            Route("/v1/atlas", self.overview),
            Route("/v1/atlas/column", self.column),
            Route("/v1/atlas/cards", self.cards, methods=["POST"]),
            Route("/v1/atlas/study", self.study, methods=["POST"]),
        ]

    async def overview(self, request: Request) -> Response:
        return json_reply(await self._ask(request, Atlas.overview))

    async def column(self, request: Request) -> Response:
        layer, name = (request.query_params.get(key, "") for key in ("map", "name"))
        return Response(
            await self._ask(request, lambda atlas: atlas.layer(layer).packed(name)), media_type="application/gzip"
        )

    async def cards(self, request: Request) -> Response:
        file, _ = await uploads.read_one(request, self._settings)
        return json_reply(await self._ask(request, lambda atlas: atlas.cards(file)))

    async def study(self, request: Request) -> Response:
        fields = await uploads.read_json(request)
        return json_reply(
            await self._ask(request, lambda atlas: atlas.layer(fields.get("map")).study(fields.get("rows")))
        )

    async def _ask(self, request: Request, question: Callable[[Atlas], Any]) -> Any:
        model = self._routes.model_for(request)
        return await asyncio.get_running_loop().run_in_executor(
            self._routes.gatherer.pool, lambda: question(self._atlas(model))
        )


async def _static(name: str, request: Request) -> Response:
    return FileResponse(STATIC / name, headers=_HEADERS)
