Feature: Sneak Attack and other features
  Source: Classes > Rogue > Sneak Attack

  Classes and feats are left out, apart from the few that come up most in arguments about an attack.

  Rule: Sneak Attack needs Advantage, or an ally beside the target
    The weapon must be a finesse or ranged one. The ally must not be incapacitated, and is no help if the roll has
    Disadvantage. Sources that cancel leave neither.

    @clause:sneak.advantage
    Scenario: Sneak Attack, with Advantage
      Given the attacker has Sneak Attack
      And the weapon is a finesse or ranged weapon
      And Advantage
      Then a hit can be a Sneak Attack
      And note: Once per turn.

    @clause:sneak.ally
    Scenario: Sneak Attack, with an ally beside the target
      Given the attacker has Sneak Attack
      And the weapon is a finesse or ranged weapon
      And an ally is next to the target
      But no Disadvantage
      Then a hit can be a Sneak Attack
      And note: Once per turn.

    @clause:sneak.none @for:attack
    Scenario: Sneak Attack has its conditions
      Given the attacker has Sneak Attack
      But a hit cannot be a Sneak Attack
      Then the verdict says: no Sneak Attack
      And note: It needs a finesse or ranged weapon, and either Advantage or else an ally beside the target and no Disadvantage.

    Scenario Outline: A rogue attacks
      Given a melee attack and the attacker has Sneak Attack
      And <situation>
      When I attack
      Then a hit <can> be a Sneak Attack
      And "sneak.none" <refusal>

      Examples:
        | situation                                                             | can    | refusal        |
        | bright light                                                          | cannot | applies        |
        | a prone target                                                        | can    | does not apply |
        | a prone target and an unarmed strike                                  | cannot | applies        |
        | a prone target and a prone attacker                                   | cannot | applies        |
        | an ally is next to the target                                         | can    | does not apply |
        | an ally is next to the target and a spell attack                      | cannot | applies        |
        | an ally is next to the target and a prone attacker                    | cannot | applies        |
        | an ally is next to the target and a prone attacker and a prone target | can    | does not apply |

    Scenario: Anyone else attacks
      Given a melee attack and a prone target
      And an ally is next to the target
      When I attack
      Then a hit cannot be a Sneak Attack
      And "sneak.none" does not apply

  Rule: Archery helps ranged weapons
    Source: Classes > Fighter > Fighting Style > Archery

    A thrown axe is a melee weapon, and a spell is no weapon at all.

    @clause:archery.bonus
    Scenario: The Archery fighting style
      Given the attacker has Archery
      And a ranged attack
      But not a spell attack
      And not a thrown melee weapon
      Then +2 to hit

    Scenario Outline: What Archery helps
      Given the attacker has Archery and <attack> 10 feet away
      When I attack
      Then the attack modifier is <bonus>

      Examples:
        | attack                             | bonus |
        | a ranged attack                    | 2     |
        | a melee attack                     | 0     |
        | a ranged attack and a spell attack | 0     |
        | a thrown melee weapon              | 0     |

  Rule: The Grappler feat helps against whoever the attacker holds
    Source: Feats > Grappler

    @clause:grappler.advantage @for:attack
    Scenario: A Grappler strikes the creature it holds
      Given the attacker has Grappler
      And the target is grappled
      And the attacker is the one who holds the target
      Then Advantage

    Scenario Outline: Whose grip it is
      When I ask "attack --melee <flags>"
      Then the roll <result>

      Examples:
        | flags                                               | result        |
        | --feat grappler --target grappled --own-grapple     | has Advantage |
        | --feat grappler --target grappled --not-own-grapple | is normal     |
        | --feat grappler                                     | is normal     |
        | --target grappled --own-grapple                     | is normal     |
