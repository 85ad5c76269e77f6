import java.util.Scanner;

/** A small Hangman in the style of a first course, for trying `hangwheel replay --program`. */
public class Hangman {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String secret = "halcyon";
        char[] disguised = "?".repeat(secret.length()).toCharArray();
        int guesses = 0;
        int wrong = 0;

        System.out.println("=== Hangman, assignment 1 ===");
        System.out.println("Let's play a round of hangman.");
        System.out.println("We are playing hangman");
        while (!secret.equals(new String(disguised))) {
            System.out.println("The disguised word is <" + new String(disguised) + ">");
            System.out.print("Guess a letter: ");
            String guess = keyboard.nextLine().trim().toLowerCase();
            if (guess.length() != 1) {
                System.out.println("Sorry, bad guess. Need a single letter.");
            } else if (!guess.matches("[a-z]")) {
                System.out.println("Sorry, your guess must be an alphabet character from a to z");
            } else {
                // The fault for the tests to find: a repeated letter is counted again.
                guesses++;
                for (int i = 0; i < secret.length(); i++) {
                    if (secret.charAt(i) == guess.charAt(0)) {
                        disguised[i] = secret.charAt(i);
                    }
                }
                boolean isRight = secret.contains(guess);
                wrong += isRight ? 0 : 1;
                System.out.println(isRight ? "Correct." : "Incorrect.");
            }
            System.out.println("Guesses made " + guesses + " with " + wrong + " wrong");
        }
        System.out.println("Congratulations, you found the secret word: " + secret);
    }
}
