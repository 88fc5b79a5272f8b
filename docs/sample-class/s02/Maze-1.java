package homework;

import java.io.*;

public class Maze {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int rows = next(), cols = next(), width = cols + 2;
        boolean[] free = new boolean[(rows + 2) * width];
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) free[r * width + c] = next() == 0;
        int start = next() * width + next(), goal = next() * width + next();

        int[] toward = new int[free.length], queue = new int[free.length];
        int size = 0;
        queue[size++] = goal;
        free[goal] = false;
        for (int i = 0; i < size; i++)
            for (int step : new int[] {-width, width, -1, 1}) {
                int cell = queue[i] + step;
                if (!free[cell]) continue;
                free[cell] = false;
                toward[cell] = queue[i];
                queue[size++] = cell;
            }

        StringBuilder out = new StringBuilder();
        if (free[start]) out.append("N W\n");
        else
            for (int cell = start; cell != 0; cell = toward[cell])
                out.append(cell / width).append(' ').append(cell % width).append('\n');
        System.out.print(out);
    }
}
