import random

shapes = {1: "rock", 2: "paper", 3: "scissors"}
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
verbs = {"rock": "smashes", "paper": "wraps", "scissors": "cuts"}

name = input("What is your name? ")
print("Hello,", name)

again = "yes"
while again == "yes":
    computer = shapes[random.randint(1, 3)]
    choice = input("Choose from rock, paper, or scissors: ")

    # Keep asking until somebody has won.
    while choice not in beats or choice == computer:
        if choice == computer:
            print("Computer's choice:", computer)
            print("It's a tie! Choose again.")
            computer = shapes[random.randint(1, 3)]
        else:
            print("That is not a valid choice.")
        choice = input("Enter rock, paper, or scissors: ")

    print("Computer's choice:", computer)
    if beats[choice] == computer:
        print(f"{choice.title()} {verbs[choice]} {computer}.")
        print("Congratulations! You win!")
    else:
        print(f"{computer.title()} {verbs[computer]} {choice}.")
        print("You lose! Computer wins!")

    again = input("Do you want to play again (yes/no)? ")
    while again != "yes" and again != "no":
        print("I'm sorry, I only understand yes or no.")
        again = input("Do you want to play again (yes/no)? ")

print("Thank you for playing,", name)
