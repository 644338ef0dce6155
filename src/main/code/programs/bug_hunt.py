import random

shapes = ["scissors", "rock", "paper"]

while True:
    computer = shapes[random.randint(0, 2)]
    choice = input("Your choice: ")
    if choice == "rock" or choice == "paper" or choice == "scissors":
        print("Computer's choice:", computer)
    else:
        print("That is not a valid choice.")
        continue

    if choice == computer:
        print("It's a tie! Choose again.")
        continue

    if choice == "rock" and computer == "scissors":
        print("You win!")
    elif choice == "paper" and computer == "rock":
        print("You win!")
    elif choice == "scissors" and computer == "paper":
        print("You win!")
    else:
        print("You lose!")
