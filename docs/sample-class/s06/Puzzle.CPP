#include <cstdio>
#include <cstring>

int n, m, q, board[1024], step[] = {1, -1, 32, -32};
int dist[1024][1024], line[1 << 20];

int cell() {
    int x = 0, y = 0;
    scanf("%d%d", &x, &y);
    return x * 32 + y;
}

int solve(int blank, int tile, int target) {
    memset(dist, -1, sizeof dist);
    int head = 0, tail = 0;
    dist[blank][tile] = 0;
    line[tail++] = blank * 1024 + tile;
    while (head < tail) {
        int e = line[head] / 1024, t = line[head++] % 1024;
        if (t == target) return dist[e][t];
        for (int k = 0; k < 4; k++) {
            int ne = e + step[k], nt = ne == t ? e : t;
            if (!board[ne] || dist[ne][nt] >= 0) continue;
            dist[ne][nt] = dist[e][t] + 1;
            line[tail++] = ne * 1024 + nt;
        }
    }
    return -1;
}

int main() {
    freopen("puzle.in", "r", stdin);
    freopen("puzle.out", "w", stdout);
    scanf("%d%d%d", &n, &m, &q);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &board[i * 32 + j]);
    while (q--) {
        int blank = cell(), tile = cell(), target = cell();
        printf("%d\n", solve(blank, tile, target));
    }
    return 0;
}
