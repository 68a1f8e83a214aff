Feature: Traits that one creature has
  Source: Monsters A-Z

  @entry:steam-mephit @for:attack
  Rule: A Steam Mephit is hard to see

    @clause:mephit.blurred
    Scenario: Attacks on a Steam Mephit have Disadvantage
      Given the target is a Steam Mephit
      And the target is not incapacitated
      Then Disadvantage

    Scenario Outline: A swing at steam
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                    | result           |
        | the target is a Steam Mephit                                 | has Disadvantage |
        | the target is a Steam Mephit and the target is incapacitated | is normal        |
        | the target is an Ice Mephit                                  | is normal        |

  @entry:hobgoblin-captain
  Rule: A Hobgoblin Captain stands in its own aura

    @clause:authority.attack @for:attack
    Scenario: Aura of Authority gives the captain Advantage on attacks
      Given the attacker is a Hobgoblin Captain
      Then Advantage
      And note: Its allies within 10 feet have it too.

    @clause:authority.save @for:save
    Scenario: Aura of Authority gives the captain Advantage on saves
      Given the target is a Hobgoblin Captain
      And the target is not incapacitated
      Then Advantage

    Scenario Outline: The captain leads
      Given <situation>
      When <deed>
      Then the roll <result>

      Examples:
        | situation                                                         | deed                  | result        |
        | the attacker is a Hobgoblin Captain and a melee attack            | I attack              | has Advantage |
        | the attacker is an Ogre and a melee attack                        | I attack              | is normal     |
        | the target is a Hobgoblin Captain                                 | I make a saving throw | has Advantage |
        | the target is an Ogre                                             | I make a saving throw | is normal     |
        | the target is a Hobgoblin Captain and the target is incapacitated | I make a saving throw | is normal     |

  @entry:ankheg,bugbear-stalker,bugbear-warrior,mimic @for:attack
  Rule: Some attacks are surer against a creature that the attacker holds

    @clause:holder.strike
    Scenario Outline: The <attack> of <creature> has Advantage against a creature that it grapples
      Given the attacker is <creature>
      And the target is grappled
      And the attacker is the one who holds the target
      Then Advantage
      And note: That is for its <attack>.

      Examples:
        | creature          | attack       |
        | an Ankheg         | Bite         |
        | a Bugbear Stalker | Morningstar  |
        | a Bugbear Warrior | Light Hammer |
        | a Mimic           | Bite         |

    Scenario Outline: Held and struck
      Given a melee attack
      And the attacker is <creature>
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | creature          | situation                                                                   | result        |
        | an Ankheg         | the target is grappled and the attacker is the one who holds the target     | has Advantage |
        | an Ankheg         | the target is grappled and the attacker is not the one who holds the target | is normal     |
        | an Ankheg         | the target is not grappled                                                  | is normal     |
        | a Bugbear Stalker | the target is grappled and the attacker is the one who holds the target     | has Advantage |
        | a Bugbear Stalker | the target is grappled and the attacker is not the one who holds the target | is normal     |
        | a Bugbear Stalker | the target is not grappled                                                  | is normal     |
        | a Bugbear Warrior | the target is grappled and the attacker is the one who holds the target     | has Advantage |
        | a Bugbear Warrior | the target is grappled and the attacker is not the one who holds the target | is normal     |
        | a Bugbear Warrior | the target is not grappled                                                  | is normal     |
        | a Mimic           | the target is grappled and the attacker is the one who holds the target     | has Advantage |
        | a Mimic           | the target is grappled and the attacker is not the one who holds the target | is normal     |
        | a Mimic           | the target is not grappled                                                  | is normal     |
        | an Ogre           | the target is grappled and the attacker is the one who holds the target     | is normal     |

  @entry:giant-shark,hunter-shark,piranha,swarm-of-piranhas @for:attack
  Rule: Sharks and piranhas go for the wounded

    @clause:wounded-prey
    Scenario: Its bite has Advantage against a target that is missing hit points
      Given the attacker is a Giant Shark, Hunter Shark, Piranha or Swarm of Piranhas
      And the prey is missing hit points
      Then Advantage

    Scenario Outline: A swimmer bleeds
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                              | result        |
        | the attacker is a Giant Shark and the prey is missing hit points       | has Advantage |
        | the attacker is a Hunter Shark and the prey is missing hit points      | has Advantage |
        | the attacker is a Piranha and the prey is missing hit points           | has Advantage |
        | the attacker is a Swarm of Piranhas and the prey is missing hit points | has Advantage |
        | the attacker is a Giant Shark                                          | is normal     |
        | the attacker is an Ogre and the prey is missing hit points             | is normal     |
