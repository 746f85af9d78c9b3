<?php

declare(strict_types=1);

namespace Bench\Program\Laravel;

use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Http\Resources\Json\JsonResource;
use Illuminate\Support\Collection;
use Illuminate\Support\Facades\Validator;
use Illuminate\Support\Str;

/** Serves each of the application's resources. */
final class ItemController
{
    public function index(Request $request): JsonResource
    {
        return JsonResource::collection(Collection::times(10, fn (int $id): array => $this->item($request, $id)));
    }

    public function show(Request $request, int $id): JsonResource
    {
        return new JsonResource($this->item($request, $id));
    }

    public function store(Request $request): JsonResponse
    {
        $rules = ['title' => 'required|string|max:80', 'stock' => 'required|integer|min:0'];

        return new JsonResponse(Validator::make($request->all(), $rules)->validate(), 201);
    }

    public function update(Request $request, int $id): JsonResource
    {
        $changes = Validator::make($request->all(), ['title' => 'string|max:80'])->validate();

        return new JsonResource([...$this->item($request, $id), ...$changes]);
    }

    public function destroy(int $id): JsonResponse
    {
        return new JsonResponse(['deleted' => $id]);
    }

    /** @return array<string, int|string> */
    private function item(Request $request, int $id): array
    {
        return ['id' => $id, 'title' => Str::upper($request->path()), 'url' => $request->url()];
    }
}
