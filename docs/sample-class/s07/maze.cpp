#include <cstdio>
#include <queue>
#include <vector>

int m, n, v, sr, sc, gr, gc;
int open_cell[102][102];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
struct Walk { int r, c; std::vector<int> cells; };

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &v);
            open_cell[i][j] = v == 0;
        }
    scanf("%d %d %d %d", &sr, &sc, &gr, &gc);
    std::queue<Walk> walks;
    walks.push({sr, sc, {}});
    for (; !walks.empty(); walks.pop()) {
        Walk& w = walks.front();
        open_cell[w.r][w.c] = 0;
        w.cells.push_back(w.r * 1000 + w.c);
        if (w.r == gr && w.c == gc) {
            for (int at : w.cells) printf("%d %d\n", at / 1000, at % 1000);
            return 0;
        }
        for (int k = 0; k < 4; k++)
            if (open_cell[w.r + dr[k]][w.c + dc[k]]) walks.push({w.r + dr[k], w.c + dc[k], w.cells});
    }
    puts("N W");
}
