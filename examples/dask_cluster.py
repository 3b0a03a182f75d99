"""Score grids on a Dask cluster. Point the Client at a scheduler to use other machines."""

import random

from distributed import Client, LocalCluster

import wordsearch as ws

if __name__ == "__main__":
    draw = random.Random(1).choices
    grids = ["".join(draw("AAEEEIIOSSTTRRNLDP", k=16)) for _ in range(50_000)]
    with LocalCluster(n_workers=2, dashboard_address=None) as cluster, Client(cluster) as client:
        scores = ws.score_grids(grids, executor=client.get_executor())
    best, grid = max(zip(scores, grids, strict=True))
    print(f"The best of {len(scores):,} grids is {grid}, with {best} points")
