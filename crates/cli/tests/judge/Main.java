import java.io.*;
import java.util.*;

// 감시: 백트래킹
public class Main {
    static int n, m, answer = Integer.MAX_VALUE;
    static int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};
    static int[][] WAYS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
    static List<int[]> cameras = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        // START
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        n = Integer.parseInt(words.nextToken());
        m = Integer.parseInt(words.nextToken());
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++) {
            words = new StringTokenizer(reader.readLine());
            for (int j = 0; j < m; j++) {
                board[i][j] = Integer.parseInt(words.nextToken());
                if (board[i][j] % 6 != 0) cameras.add(new int[] {i, j, board[i][j]});
            }
        }
        search(0, board);
        System.out.println(answer);
        // END
    }

    static void search(int depth, int[][] board) {
        if (depth == cameras.size()) {
            int blind = 0;
            for (int[] row : board) for (int cell : row) if (cell == 0) blind++;
            answer = Math.min(answer, blind);
            return;
        }
        int[] camera = cameras.get(depth);
        for (int turn = 0; turn < 4; turn++) {
            int[][] copy = new int[n][];
            for (int i = 0; i < n; i++) copy[i] = board[i].clone();
            for (int way : WAYS[camera[2]]) {
                int d = (way + turn) % 4, x = camera[0] + dx[d], y = camera[1] + dy[d];
                for (; x >= 0 && x < n && y >= 0 && y < m && copy[x][y] != 6; x += dx[d], y += dy[d]) {
                    if (copy[x][y] == 0) copy[x][y] = -1;
                }
            }
            search(depth + 1, copy);
        }
    }
}
