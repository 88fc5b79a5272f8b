#include <cstdio>

int m, n, v, sr, sc, gr, gc;
int open_cell[102][102];
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int dist[102][102], qr[10001], qc[10001];

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &v);
            open_cell[i][j] = v == 0;
        }
    scanf("%d %d %d %d", &sr, &sc, &gr, &gc);
    int tail = 1;
    qr[0] = gr; qc[0] = gc; dist[gr][gc] = 1;
    for (int i = 0; i < tail; i++)
        for (int k = 0; k < 4; k++) {
            int r = qr[i] + dr[k], c = qc[i] + dc[k];
            if (!open_cell[r][c] || dist[r][c]) continue;
            dist[r][c] = dist[qr[i]][qc[i]] + 1;
            qr[tail] = r; qc[tail++] = c;
        }
    if (!dist[sr][sc]) { puts("N W"); return 0; }
    int r = sr, c = sc;
    while (dist[r][c] > 1) {
        printf("%d %d\n", r, c);
        int k = 0;
        while (dist[r + dr[k]][c + dc[k]] != dist[r][c] - 1) k++;
        r += dr[k]; c += dc[k];
    }
    printf("%d %d\n", gr, gc);
    return 0;
}
