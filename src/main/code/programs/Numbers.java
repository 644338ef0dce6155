import java.util.Random;
import java.util.Scanner;

public class Numbers {
    static Random random = new Random();
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        String[] shapes = {"scissor", "rock", "paper"};

        String name = ask("What is your name? ");
        System.out.println("Hello, " + name);

        String answer = "";
        while (!answer.equals("3")) {
            int computer = random.nextInt(3);
            answer = ask("scissor (0), rock (1), paper (2), quit (3): ");
            while (!answer.matches("[0123]")) {
                System.out.println("That is not a valid choice.");
                answer = ask("scissor (0), rock (1), paper (2), quit (3): ");
            }

            if (!answer.equals("3")) {
                int you = Integer.parseInt(answer);
                String both = "The computer is " + shapes[computer] + ". You are " + shapes[you];
                // Each number beats the one before it, and 0 beats 2.
                if (you == computer) {
                    System.out.println(both + " too. It is a draw");
                } else if (you == (computer + 1) % 3) {
                    System.out.println(both + ". You won");
                } else {
                    System.out.println(both + ". You lost");
                }
            }
        }

        System.out.println("Thank you for playing, " + name);
    }

    static String ask(String question) {
        System.out.print(question);
        return keyboard.nextLine();
    }
}
