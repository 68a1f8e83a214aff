@for:move
Feature: Covering ground
  Source: Combat > Movement and Position

  Rule: Movement
    Source: Combat > Movement and Position
    Also called: speed, moving, splitting movement, breaking up your move, move action, different speeds, grid, squares,
    diagonal movement
    In brief: Up to your speed, split as you like. On switching speeds, subtract what you have moved. Standing up or
    mounting costs half your speed.

    On your turn you can move as far as your speed, or less. It takes no action. Walking, jumping, climbing and swimming
    all come out of the same total.

    - You can move before and after your action, and between weapon attacks.
    - With more than one speed, you can switch as you go. Take the distance that you have already moved off the new
      speed, and what remains is how far you can go with it. If nothing remains, you cannot use it.
    - Dropping prone is free. Standing up costs half your speed, and crawling costs 1 extra foot for each foot.
    - Dragging a creature that you have grappled halves your speed, unless it is at least two sizes smaller.
    - While frightened, you cannot choose to move nearer to what you fear.

    This text measures in feet, and has no rule for grids or diagonals.

    Scenario: Can I move, attack and then move again?
      Answer: Yes. You can split your movement, and use some before your attack and the rest after it.

      Given the usual speed is 30 and 10 feet already moved
      And the turn includes an attack
      When I move
      Then the farthest it can go is 20

    Scenario: Do my walking and flying speeds add together?
      Answer: No. Speeds do not add together. When you switch, take the distance already moved off the new speed.

      Given the character is flying and the usual speed is 60
      And 30 feet already moved
      When I move
      Then the farthest it can go is 30

    Scenario: How far can I move after standing up?
      Answer: 15 feet with a speed of 30. Standing takes the other half.

      Given the usual speed is 30 and the character is prone
      And the turn includes standing up
      When I move
      Then the farthest it can go is 15

    Scenario: How far can I drag a creature that I have grappled?
      Answer: 15 feet with a speed of 30. If it is at least two sizes smaller than you, it does not slow you.

      Given the usual speed is 30 and the character is grappling
      When I move
      Then the farthest it can go is 15

    Scenario: Can I move closer to what frightens me if I cannot see it?
      Answer: No. While frightened you cannot choose to move closer to what you fear, even if you cannot see it.

      Given the move is toward the source of the fear
      And the source of the fear is not in sight
      When I move
      Then it is not allowed

    Scenario: Can I split my movement between walking and flying?
      Answer: Yes. You can switch between your speeds as you move. Each time, take the distance already moved off the
        new speed.

      Given the character is flying and the usual speed is 60
      And 10 feet already moved
      When I move
      Then it is allowed
      And the farthest it can go is 50

  @entry:movement
  Rule: A move is paid for out of the turn's movement
    The speed that is given is taken to be the one in use, such as a flying speed for a flier. Part of a foot is lost.

    @clause:move.budget @for:move,jump
    Scenario: A turn's movement is the speed, and as much again for each Dash
      Given the usual speed is given
      And the movement left is not given
      Then the movement to spend is the pace plus the pace times dashes
      And the movement to spend is at least 0

    @clause:move.spent @for:move,jump
    Scenario: Movement that was already spent is gone
      Given "move.budget" applies
      And the distance already moved is at least 1
      Then the movement to spend goes down by the distance already moved

    @clause:move.halves @for:move,jump
    Scenario: Standing up and mounting each cost half the speed
      Given "move.budget" applies
      And the turn includes standing up or mounting
      Then the movement to spend goes down by stand-ups times half the pace rounded down
      And the movement to spend goes down by mountings times half the pace rounded down

    @clause:move.left @for:move,jump
    Scenario: Only the movement that is left can be spent
      Given the movement left is given
      Then the movement to spend is the movement left

    @clause:move.cost @group:move.sums
    Scenario: Each foot moved is paid for
      Given the distance to cover is given
      Then the cost of the move is the distance to cover times the cost of each foot plus the difficult stretch

    @clause:move.plain @group:move.sums
    Scenario: Each foot of movement covers a foot
      Given the cost of each foot is 1
      And the movement to spend is at least twice the difficult stretch
      Then the farthest it can go is the movement to spend minus the difficult stretch

    @clause:move.slow @group:move.sums
    Scenario Outline: It takes <rate> feet of movement to cover a foot
      Given the cost of each foot is <rate>
      Then the farthest it can go is the movement to spend divided by <rate> rounded down

      Examples:
        | rate |
        | 2    |
        | 3    |
        | 4    |
        | 5    |

    @clause:move.mixed
    Scenario: On mixed ground, each stretch has its own cost
      Given the difficult stretch is at least 1
      Then "move.slow" is set aside

    @clause:move.enough
    Scenario: The movement covers the cost
      Given the cost of the move is at most the movement to spend
      Then it has enough movement

    @clause:move.too-far
    Scenario: A move cannot cost more than the movement that is left
      Given "move.cost" applies
      And the usual speed is given or the movement left is given
      And the cost of the move is more than the movement to spend
      Then it does not have enough movement
      And it is not allowed: that costs more movement than it has

    Scenario Outline: Enough for the move
      Given <movement> and <feet> feet to cover
      When I move
      Then it is <allowed>
      And it <has> enough movement

      Examples:
        | movement                                          | feet | allowed     | has           |
        | the usual speed is 30                             | 30   | allowed     | has           |
        | the usual speed is 30                             | 31   | not allowed | does not have |
        | the movement left is 10                           | 11   | not allowed | does not have |
        | the usual speed is 30 and the movement left is 10 | 10   | allowed     | has           |

    Scenario Outline: What has been spent
      Given the usual speed is 30 and <spent>
      When I move
      Then the farthest it can go is <feet>
      And "<other>" does not apply

      Examples:
        | spent                                                     | feet | other       |
        | 0 feet already moved                                      | 30   | move.spent  |
        | 1 foot already moved                                      | 29   | move.halves |
        | the turn includes mounting                                | 15   | move.cost   |
        | the movement left is 10 and 20 feet already moved         | 10   | move.budget |
        | the movement left is 10 and the turn includes standing up | 10   | move.halves |

    Scenario Outline: A stretch of rubble
      Given the movement left is <left> and 10 feet of it are difficult terrain
      When I move
      Then the farthest it can go is <feet>
      And the verdict includes "1 extra"

      Examples:
        | left | feet        |
        | 30   | 20          |
        | 20   | 10          |
        | 19   | not settled |

    Scenario: Slow going, with a foot of rubble
      Given the usual speed is 60 and the character is prone
      And 1 foot of it is difficult terrain
      When I move
      Then the farthest it can go is not settled
      And "terrain.stretch" applies

    Scenario: More is spent than this speed has
      Given the usual speed is 30 and 40 feet already moved
      When I move
      Then the farthest it can go is 0
      And "terrain.stretch" does not apply

    Scenario Outline: With a figure missing
      Given <known>
      When I move
      Then it is allowed
      And whether it has enough movement is not settled
      And "<sum>" does not apply

      Examples:
        | known                 | sum         |
        | 20 feet to cover      | move.budget |
        | the usual speed is 30 | move.left   |

  @entry:movement
  Rule: Some creatures cannot go where they like

    @clause:move.stuck @for:move,jump
    Scenario: A creature with no speed goes nowhere
      Given the character cannot move
      Then it is not allowed: the character cannot move

    @clause:move.frightened @for:move,jump,turn,retreat
    Scenario: The frightened cannot choose to approach what they fear
      Source: Conditions > Frightened
      Given the move is toward the source of the fear
      Then it is not allowed: a frightened creature cannot choose to move nearer to what it fears

    @clause:move.dead @for:move,jump,ready,ride,rest,cast,stabilize
    Scenario: A creature with six levels of exhaustion is dead
      Source: Conditions > Exhaustion
      Given the exhaustion level is 6
      Then it is not allowed: a creature with six levels of exhaustion is dead

    Scenario Outline: Held, afraid or worn out
      Given <situation>
      When I <ask>
      Then it is <allowed>

      Examples:
        | situation                   | ask             | allowed     |
        | the character is restrained | move            | not allowed |
        | the character is frightened | move            | allowed     |
        | exhaustion level 5          | ready an action | allowed     |
        | exhaustion level 6          | ready an action | not allowed |

  @entry:movement,grappling
  Rule: Hauling a prisoner
    Source: Combat > Making an Attack > Grappling

    We take it that the creature held comes along.

    @clause:move.drag
    Scenario: Dragging a grappled creature halves the speed
      Given the character is grappling
      And the creature is not at least two sizes smaller
      Then the pace is half the final speed rounded down
      And note: It is taken to be dragging the creature that it holds.

    Scenario Outline: A Medium captor
      Given the usual speed is 30 and the character is grappling
      And the creature is <size>
      When I move
      Then the farthest it can go is <feet>

      Examples:
        | size  | feet |
        | Small | 15   |
        | Tiny  | 30   |

  Rule: Difficult Terrain
    Source: Combat > Movement and Position > Difficult Terrain
    Also called: rough terrain, rough ground, rubble, undergrowth, snow, bog, stairs, half movement, double movement
    cost
    In brief: Each foot costs 1 extra, however many causes. With crawling, climbing or swimming, each foot costs 3. Any
    creature's space counts.

    Each foot that you move in difficult terrain costs 1 extra foot, so 5 feet costs 10. Several causes in one space
    cost no more than one.

    - Examples are rubble, undergrowth, snow, shallow bog, steep stairs and low furniture.
    - Any other creature's space counts, whether it is a friend or a foe.
    - The extra foot adds to that for crawling, climbing or swimming, so each foot then costs 3.
    - A long jump that lands in it calls for a DC 10 Dexterity (Acrobatics) check, or you fall prone.

    It does not change your speed, and has no effect on attack rolls.

    Scenario: How far can I move in difficult terrain?
      Answer: 15 feet with a speed of 30, or 30 feet if you Dash.

      Given the usual speed is 30 and difficult terrain
      When I move
      Then the farthest it can go is 15

    Scenario: Does difficult terrain stack?
      Answer: No. Difficult terrain costs 1 extra foot for each foot, however many things make it difficult.

      Given difficult terrain
      And the move goes through the creature's space and the creature is Huge
      When I move
      Then the cost of each foot is 2

    Scenario: What does crawling through difficult terrain cost?
      Answer: 3 feet for each foot. The two extra costs add, and do not multiply.

      Given the character is crawling and difficult terrain
      When I move
      Then the cost of each foot is 3

    Scenario: Is an ally's space difficult terrain?
      Answer: Yes. Any other creature's space is difficult terrain, even an ally's.

      Given the move goes through the creature's space
      And the creature is an ally
      When I move
      Then the creature's space is difficult terrain

    Scenario: Is an enemy's space difficult terrain?
      Answer: Yes. An enemy's space is difficult terrain, and you can cross it only if the enemy's size is two or more
        steps from yours.

      Given the move goes through the creature's space
      And the creature is Huge
      When I move
      Then the creature's space is difficult terrain

  @entry:difficult-terrain
  Rule: Difficult terrain costs an extra foot
    Source: Combat > Movement and Position > Difficult Terrain

    The whole move is taken to be in it, unless the length of the difficult stretch is given.

    @clause:terrain.cost
    Scenario: Each foot of difficult terrain costs 1 extra foot
      Given difficult terrain or "space.difficult" applies
      And the stretch of difficult terrain is 0
      Then the cost of each foot +1

    @clause:terrain.stretch
    Scenario: Each foot of the difficult stretch costs 1 extra foot
      Given the stretch of difficult terrain is at least 1
      Then the verdict says: each foot of the difficult terrain costs 1 extra

    @clause:terrain.part
    Scenario: Only the feet inside the creature's space cost extra
      Given "space.difficult" applies
      And the ground is not difficult terrain
      And the stretch of difficult terrain is 0
      Then "move.sums" is set aside
      And note: For a total, say how many feet of the move lie in that space.

    Scenario Outline: Twenty feet, some of them hard
      Given 20 feet to cover
      And <ground>
      When I move
      Then the cost of the move is <cost>

      Examples:
        | ground                                                  | cost |
        | nobody is in the way                                    | 20   |
        | difficult terrain                                       | 40   |
        | 5 feet of it are difficult terrain                      | 25   |
        | difficult terrain and 1 foot of it is difficult terrain | 21   |

    Scenario: Between a giant's feet
      Given the move goes through the creature's space and the creature is Huge
      When I move
      Then the cost of each foot is 2

    Scenario Outline: Twenty feet, past a giant
      Given 20 feet to cover and the creature is Huge
      And the move goes through the creature's space
      And <ground>
      When I move
      Then the cost of the move is <cost>

      Examples:
        | ground                              | cost        |
        | the ground is not difficult terrain | not settled |
        | 15 feet of it are difficult terrain | 35          |
        | difficult terrain                   | 40          |

  Rule: Climbing and Swimming
    Source: Adventuring > Movement > Climbing, Swimming, and Crawling
    Also called: climb, swim, climbing speed, swimming speed, climb speed, swim speed, ladder, rope, rough water
    In brief: Each foot costs 1 extra, or 2 extra in difficult terrain. A climbing or swimming speed removes its own
    extra cost.

    Each foot that you climb or swim costs 1 extra foot, or 2 extra in difficult terrain. A creature with a climbing
    speed pays nothing extra for climbing, and one with a swimming speed pays nothing extra for swimming.

    Neither takes an action, and usually neither takes a roll. The GM may call for a Strength (Athletics) check on a
    wall that is slippery or has few handholds, or to make headway in rough water. The text sets no DC.

    Scenario: How far can I climb in a turn?
      Answer: 15 feet with a speed of 30 and no climbing speed.

      Given the usual speed is 30 and the character is climbing
      When I move
      Then the farthest it can go is 15

    Scenario: Does a swimming speed remove the extra cost of swimming?
      Answer: Yes. With a swimming speed, swimming costs no extra movement.

      Given the character is swimming and the character has a swimming speed
      When I move
      Then the cost of each foot is 1

    Scenario: Does a climbing speed ignore difficult terrain?
      Answer: No. A climbing speed removes only the extra cost of climbing. Difficult terrain still costs extra.

      Given the character is climbing and the character has a climbing speed
      And difficult terrain
      When I move
      Then the cost of each foot is 2

  @entry:climbing-and-swimming
  Rule: Climbing and swimming cost an extra foot
    Source: Adventuring > Movement > Climbing, Swimming, and Crawling

    @clause:move.climb
    Scenario: Each foot climbed costs 1 extra foot
      Given the character is climbing
      And the character does not have a climbing speed
      Then the cost of each foot +1

    @clause:move.swim
    Scenario: Each foot swum costs 1 extra foot
      Given the character is swimming
      And the character does not have a swimming speed
      Then the cost of each foot +1

    Scenario: Across the river
      Given the character is swimming and 20 feet to cover
      When I move
      Then the cost of the move is 40

  @entry:prone,movement
  Rule: Crawling costs an extra foot
    Source: Combat > Movement and Position > Being Prone

    @clause:move.crawl
    Scenario: Each foot crawled costs 1 extra foot
      Given the character is crawling or the character is prone
      And the turn includes no standing up
      Then the cost of each foot +1

    Scenario: How far can I crawl?
      Answer: 15 feet with a speed of 30. Each foot costs 1 extra.

      Given the usual speed is 30 and the character is prone
      When I move
      Then the farthest it can go is 15

  Rule: Creature Size
    Source: Combat > Movement and Position > Creature Size
    Also called: size categories, space, Tiny, Small, Medium, Large, Huge, Gargantuan, surrounding
    In brief: Tiny 2½ ft, Small and Medium 5, Large 10, Huge 15, Gargantuan 20+. Squeezing: +1 ft per foot, disadvantage
    on attacks and Dex saves, attackers have advantage.

    A creature's space is the square that it controls in a fight, and not the size of its body. The text gives its side
    in feet. If you play on a grid of 5-foot squares, that comes to:

    - Tiny: 2½ feet, or a quarter of a square.
    - Small or Medium: 5 feet, or 1 square.
    - Large: 10 feet, or 4 squares (2 by 2).
    - Huge: 15 feet, or 9 squares (3 by 3).
    - Gargantuan: 20 feet or more, or at least 16 squares (4 by 4).

    So one Medium creature can block a 5-foot doorway. Up to 8 Medium creatures can surround another Medium one, and up
    to 20 can surround a Gargantuan one. With 4 Large creatures around a Medium or smaller one, little room is left.

    A creature can squeeze through a gap that would fit one a size smaller. While it does, each foot costs 1 extra, it
    has disadvantage on attack rolls and Dexterity saves, and attacks on it have advantage.

    Scenario: Can a Large creature get through a 5-foot corridor?
      Answer: Yes. A creature can squeeze through a gap that fits one a size smaller, and each foot costs 1 extra.

      Given the character is Large
      And the gap is sized for a creature one size smaller
      When I move
      Then it is allowed
      And the cost of each foot is 2

  @entry:squeezing,creature-size
  Rule: A narrow gap is slow going
    Source: Combat > Movement and Position > Squeezing into a Smaller Space

    @clause:move.narrow
    Scenario: Each foot of squeezing costs 1 extra foot
      Given the gap is sized for a creature one size smaller or the character is squeezing
      Then the cost of each foot +1

    Scenario Outline: Every burden at once
      Given the usual speed is 60
      And <burdens>
      When I move
      Then the farthest it can go is <feet>

      Examples:
        | burdens                                                                                  | feet |
        | the character is prone and difficult terrain                                             | 20   |
        | the character is prone and squeezing and difficult terrain                               | 15   |
        | the character is prone and squeezing and difficult terrain and the character is climbing | 12   |

    Scenario: Squeezing over rubble
      Given the character is squeezing and difficult terrain
      When I move
      Then the cost of each foot is 3

  @entry:creature-size
  Rule: Two sizes apart
    Source: Combat > Movement and Position > Creature Size

    @clause:size.smaller
    Scenario Outline: The creature is at least two sizes smaller than a <size> one
      Given the character is <size>
      And the creature is <smaller>
      Then the creature is at least two sizes smaller

      Examples:
        | size       | smaller                      |
        | Medium     | Tiny                         |
        | Large      | Tiny or Small                |
        | Huge       | Tiny, Small or Medium        |
        | Gargantuan | Tiny, Small, Medium or Large |

    @clause:size.larger
    Scenario Outline: The creature is at least two sizes larger than a <size> one
      Given the character is <size>
      And the creature is <larger>
      Then the creature is at least two sizes larger

      Examples:
        | size   | larger                            |
        | Tiny   | Medium, Large, Huge or Gargantuan |
        | Small  | Large, Huge or Gargantuan         |
        | Medium | Huge or Gargantuan                |
        | Large  | Gargantuan                        |

    Scenario Outline: Every pair of sizes
      Given the character is <own>
      And the creature is <other>
      When I move
      Then the creature <smaller> at least two sizes smaller
      And the creature <larger> at least two sizes larger

      Examples:
        | own        | other      | smaller | larger |
        | Tiny       | Small      | is not  | is not |
        | Tiny       | Medium     | is not  | is     |
        | Tiny       | Large      | is not  | is     |
        | Tiny       | Huge       | is not  | is     |
        | Tiny       | Gargantuan | is not  | is     |
        | Small      | Tiny       | is not  | is not |
        | Small      | Medium     | is not  | is not |
        | Small      | Large      | is not  | is     |
        | Small      | Huge       | is not  | is     |
        | Small      | Gargantuan | is not  | is     |
        | Medium     | Tiny       | is      | is not |
        | Medium     | Small      | is not  | is not |
        | Medium     | Large      | is not  | is not |
        | Medium     | Huge       | is not  | is     |
        | Medium     | Gargantuan | is not  | is     |
        | Large      | Tiny       | is      | is not |
        | Large      | Small      | is      | is not |
        | Large      | Medium     | is not  | is not |
        | Large      | Huge       | is not  | is not |
        | Large      | Gargantuan | is not  | is     |
        | Huge       | Tiny       | is      | is not |
        | Huge       | Small      | is      | is not |
        | Huge       | Medium     | is      | is not |
        | Huge       | Large      | is not  | is not |
        | Huge       | Gargantuan | is not  | is not |
        | Gargantuan | Tiny       | is      | is not |
        | Gargantuan | Small      | is      | is not |
        | Gargantuan | Medium     | is      | is not |
        | Gargantuan | Large      | is      | is not |
        | Gargantuan | Huge       | is not  | is not |

  Rule: Moving Around Other Creatures
    Source: Combat > Movement and Position > Moving Around Other Creatures
    Also called: moving through an ally, moving through an enemy, passing through, occupied space, sharing a space, same
    square, blocking the way, tumble, overrun
    In brief: Pass through anyone not hostile, or a foe 2 or more sizes larger or smaller. Their space is difficult
    terrain. Never stop there by choice.

    You can pass through the space of anyone who is not hostile. A hostile creature can be passed only if it is two or
    more sizes larger or smaller than you.

    - Any creature's space is difficult terrain, even a friend's.
    - You cannot choose to end your move in another creature's space.
    - Leaving a hostile creature's reach on the far side provokes an opportunity attack as usual.

    The text makes no exception for a foe that is prone or incapacitated, and gives no check for tumbling or barging
    past. It does not say whether you can stop in a friend's space to attack and then move on.

    Scenario: Can I move through an ally's space?
      Answer: Yes. You can move through an ally's space, but it is difficult terrain.

      Given the move goes through the creature's space
      And the creature is an ally
      When I move
      Then it can move through
      And the creature's space is difficult terrain

    Scenario: Can I move through an enemy's space?
      Answer: No. You can cross an enemy's space only if its size is two or more steps from yours.

      Given the move goes through the creature's space
      And the character is Medium and the creature is Large
      When I move
      Then it is not allowed

    Scenario: Can a Small character run between an ogre's legs?
      Answer: Yes. You can cross the space of an enemy two sizes larger than you, as an ogre is to a Small character. It
        is difficult terrain.

      Given the move goes through the creature's space
      And the character is Small and the creature is Large
      When I move
      Then it can move through
      And the creature's space is difficult terrain

    Scenario: Can I move through a stunned or unconscious enemy's space?
      Answer: No. As written, being stunned or unconscious does not open an enemy's space. Only a difference of two
        sizes or more does.

      Given the move goes through the creature's space
      And the creature is stunned
      When I move
      Then it is not allowed

    Scenario: Can I end my move in an ally's space?
      Answer: No. You cannot choose to stop in anyone's space.

      Given the move ends in the creature's space
      And the creature is an ally
      When I move
      Then it is not allowed

  @entry:moving-around-other-creatures
  Rule: Whose space can be crossed
    Source: Combat > Movement and Position > Moving Around Other Creatures

    @clause:space.open
    Scenario: A friend, or a foe two sizes apart, can be passed
      Given the move goes through the creature's space
      And the creature is an ally or the creature is at least two sizes smaller or at least two sizes larger
      Then it can move through

    @clause:space.difficult
    Scenario: Another creature's space is difficult terrain
      Given the move goes through the creature's space
      Then the creature's space is difficult terrain

    Scenario Outline: A Medium character and a foe
      Given the move goes through the creature's space
      And the creature is <size>
      When I move
      Then it <can> move through

      Examples:
        | size  | can    |
        | Tiny  | can    |
        | Small | cannot |
        | Huge  | can    |

  @entry:moving-around-other-creatures
  Rule: Whose space cannot be crossed or shared
    Source: Combat > Movement and Position > Moving Around Other Creatures

    @clause:space.blocked
    Scenario: A foe of about the same size blocks the way
      Given the move goes through the creature's space
      And "space.open" does not apply
      Then it cannot move through
      And it is not allowed: a hostile creature within one size of it blocks the way

    @clause:space.ending
    Scenario: Nobody can choose to stop in another's space
      Given the move ends in the creature's space
      Then it is not allowed: a creature cannot choose to end its move in another's space

    Scenario: An ally who is not in the way
      Given the creature is an ally
      When I move
      Then whether it can move through is not settled
      And whether the creature's space is difficult terrain is not settled
