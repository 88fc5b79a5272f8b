#include <stdio.h>

int m, n, v, sr, sc, gr, gc;
int open_cell[102][102];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int from[102][102], queue[10005];

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &v);
            open_cell[i][j] = v == 0;
        }
    scanf("%d %d %d %d", &sr, &sc, &gr, &gc);
    int head = 0, tail = 0;
    queue[tail++] = sr * 1000 + sc;
    open_cell[sr][sc] = 0;
    while (head < tail) {
        int at = queue[head++];
        for (int k = 0; k < 4; k++) {
            int r = at / 1000 + dr[k], c = at % 1000 + dc[k];
            if (open_cell[r][c]) {
                open_cell[r][c] = 0;
                from[r][c] = at;
                queue[tail++] = r * 1000 + c;
            }
        }
    }
    if (open_cell[gr][gc]) printf("N W\n");
    else
        for (int at = gr * 1000 + gc; at; at = from[at / 1000][at % 1000])
            printf("%d %d\n", at / 1000, at % 1000);
    return 0;
}
