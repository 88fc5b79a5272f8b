#include <stdio.h>

const char *names[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
int A, B, C, head, tail;
int qa[500], qb[500], before[500], how[500], len[500];
int vis[128][128];

void push(int a, int b, int op) {
    if (vis[a][b]) return;
    vis[a][b] = 1;
    qa[tail] = a; qb[tail] = b; how[tail] = op;
    before[tail] = head; len[tail] = len[head] + 1;
    tail++;
}

void show(int i) {
    if (before[i]) show(before[i]);
    printf("%s\n", names[how[i]]);
}

int main() {
    scanf("%d%d%d", &A, &B, &C);
    vis[0][0] = 1;
    for (tail = 1; head < tail; head++) {
        int a = qa[head], b = qb[head], s = a + b;
        if (a == C || b == C) {
            printf("%d\n", len[head]);
            show(head);
            return 0;
        }
        push(A, b, 0); push(a, B, 1); push(0, b, 2); push(a, 0, 3);
        if (s > B) push(s - B, B, 4); else push(0, s, 4);
        if (s > A) push(A, s - A, 5); else push(s, 0, 5);
    }
    printf("impossible\n");
    return 0;
}
