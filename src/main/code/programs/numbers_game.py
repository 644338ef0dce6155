import random

shapes = ["scissor", "rock", "paper"]

name = input("What is your name? ")
print("Hello,", name)

answer = ""
while answer != "3":
    computer = random.randint(0, 2)
    answer = input("scissor (0), rock (1), paper (2), quit (3): ")
    while answer not in ["0", "1", "2", "3"]:
        print("That is not a valid choice.")
        answer = input("scissor (0), rock (1), paper (2), quit (3): ")

    if answer != "3":
        you = int(answer)
        both = "The computer is " + shapes[computer] + ". You are " + shapes[you]
        # Each number beats the one before it, and 0 beats 2.
        if you == computer:
            print(both + " too. It is a draw")
        elif you == (computer + 1) % 3:
            print(both + ". You won")
        else:
            print(both + ". You lost")

print("Thank you for playing,", name)
