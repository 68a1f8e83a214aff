@for:attack
Feature: Cover
  Source: Combat II > Cover

  Rule: Cover
    Source: Combat II > Cover
    Also called: partial cover, half cover, improved cover, low wall, low obstacle, arrow slit, behind a wall, cover
    bonus
    In brief: +4 AC and +2 on Reflex saves, or double for improved cover. No attacks of opportunity against it.

    A target with cover has +4 AC, in melee and at range. There is no lesser grade, such as half cover.

    - No attack of opportunity can be made against it.
    - It has +2 on Reflex saves against whatever starts or bursts on the far side of the cover. A spread can go round.
    - It may try to hide.
    - A low obstacle, such as a wall half your height, covers only those within 30 feet of it. An attacker who is nearer
      to it than the target is can ignore it.
    - Where cover is especially good, the GM may double the bonuses, to +8 and +4. Such improved cover also gives +10 on
      Hide checks, and Improved Evasion wherever the Reflex bonus counts.

    The text gives no more for a second obstacle, so we count only the best cover.

    @clause:cover.normal @group:cover
    Scenario: Cover gives +4 AC
      Given the target has cover or the target is behind a low obstacle
      Then AC +4

    @clause:cover.improved @group:cover
    Scenario: Improved cover gives +8 AC
      Given the target has improved cover
      Then AC +8

    @clause:cover.best
    Scenario: Only the best cover counts
      Then only the best of "cover" counts

    @clause:cover.low-and-near
    Scenario: An attacker who is nearer a low obstacle ignores it
      Given the attacker is nearer the low obstacle than the target is
      Then "cover.normal" is set aside

    @clause:cover.low-and-far
    Scenario: A low obstacle covers only those within 30 feet of it
      Given the target's distance from the obstacle is more than 30
      Then "cover.normal" and "grid.low" are set aside

    @clause:cover.no-opportunity
    Scenario: Cover stops an attack of opportunity
      Given the attack is an attack of opportunity
      And "cover" applies
      Then it is not allowed: no attack of opportunity can be made against a target with cover

    Scenario Outline: What cover is worth
      Given a ranged attack
      And <scene>
      When I attack
      Then the AC modifier is <change>
      And it is allowed

      Examples:
        | scene                                                                                 | change |
        | the target has no cover                                                               | 0      |
        | the target has cover                                                                  | +4     |
        | the target has improved cover                                                         | +8     |
        | the target has improved cover and a creature stands in the way                        | +8     |
        | the target is behind a low obstacle                                                   | +4     |
        | the attacker is nearer the low obstacle than the target is                            | 0      |
        | the target is behind a low obstacle and the target's distance from the obstacle is 30 | +4     |
        | the target is behind a low obstacle and the target's distance from the obstacle is 31 | 0      |

    Scenario Outline: A foe slips past a corner
      Given the attack is an attack of opportunity
      And the target has <cover>
      When I attack
      Then it is <result>

      Examples:
        | cover    | result      |
        | cover    | not allowed |
        | no cover | allowed     |

    Scenario: Does cover count against a melee attack?
      Answer: Yes. A wall between you, even a low one, gives +4 AC in melee too.

      Given a melee attack
      And the target has cover
      When I attack
      Then the AC modifier is +4

    Scenario: Do two sources of cover stack?
      Answer: No. The text gives +4 for having cover, however many things give it. The GM may call it improved cover.

      Given a ranged attack
      And the target has cover
      And a creature stands in the way
      When I attack
      Then the AC modifier is +4

    Scenario: Does cover add to the bonus for lying prone?
      Answer: Yes. Against a ranged attack, a prone target behind cover has +8 AC.

      Given a ranged attack
      And a prone defender
      And the target has cover
      When I attack
      Then the AC modifier is +8

    Scenario: Do cover and concealment both apply?
      Answer: Yes. Cover raises the AC, and a hit must then get past the miss chance.

      Given the target has cover
      And the target has concealment
      When I attack
      Then the AC modifier is +4
      And the miss chance is 20

  Rule: Soft Cover
    Source: Combat II > Cover > Soft Cover
    Also called: creature in the way, ally in the way, shooting past a friend, human shield
    In brief: Any creature in the way gives +4 AC against ranged and reach attacks. No Reflex bonus, and no hiding.

    A creature in the line of fire, friend or foe, gives the target +4 AC against a ranged attack. A melee attack on
    someone who is not adjacent, as with a reach weapon, is judged in the same way.

    Soft cover does nothing for Reflex saves, and is not enough to hide behind. It adds to the -4 for firing into melee.
    The text has no rule for hitting the creature in the way.

    @clause:cover.soft @group:cover
    Scenario: A creature in the way gives +4 AC
      Given the target has soft cover or a creature stands in the way
      And a ranged attack or the target is beyond 5 feet
      Then AC +4

    Scenario Outline: Past a bystander
      Given <scene>
      And <attack>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | scene                        | attack                                             | change |
        | the target has soft cover    | a ranged attack 5 feet away                        | +4     |
        | a creature stands in the way | the weapon is a longspear                          | +4     |
        | a creature stands in the way | the weapon is a whip and the target is 6 feet away | +4     |
        | a creature stands in the way | the weapon is a longsword                          | 0      |

    Scenario: Does a creature in the way give my target cover?
      Answer: Yes. Friend or foe, it gives +4 AC against a ranged or a reach attack.

      Given a creature stands in the way
      And a ranged attack
      When I attack
      Then the AC modifier is +4

    Scenario: Does soft cover add to the penalty for firing into melee?
      Answer: Yes. The shot is at -4, and the target has +4 AC as well.

      Given the shot is into melee
      And the target has soft cover
      When I attack
      Then the attack modifier is -4
      And the AC modifier is +4

  Rule: Total Cover
    Source: Combat II > Cover > Total Cover
    Also called: full cover, complete cover, line of effect, no line of effect
    In brief: With no line of effect, the target cannot be attacked.

    A target has total cover if you have no line of effect to it. You cannot attack it at all.

    @clause:cover.total
    Scenario: Total cover bars an attack
      Given the target has total cover or walls stop every line between the two squares
      Then it is not allowed: the target has total cover

    Scenario: Can I attack a target that has total cover?
      Answer: No. With no line of effect, there is no attack.

      Given the target has total cover
      When I attack
      Then it is not allowed

  @entry:improved-precise-shot
  Rule: Improved Precise Shot sees past cover and concealment
    Source: Feats > Improved Precise Shot

    @clause:improved-precise-shot
    Scenario: Improved Precise Shot ignores all but total cover and total concealment
      Given the attacker has Improved Precise Shot
      And a ranged attack
      Then "cover" and "dimly-seen" are set aside

    @clause:improved-precise-shot-veil
    Scenario: The concealment is still there, and stops a Sneak Attack
      Given "improved-precise-shot" applies
      And the target has concealment
      Then "sneak" is set aside

    @clause:improved-precise-shot-shadow
    Scenario: So do shadows
      Given "improved-precise-shot" applies
      And shadowy light
      But "darkvision.attacker" does not apply
      Then "sneak" is set aside

    Scenario Outline: A rogue shoots a flat-footed guard 20 feet away
      Given the attacker has Improved Precise Shot and Sneak Attack
      And the target is flat-footed
      And a ranged attack 20 feet away
      And <scene>
      When I attack
      Then a hit <can> be a Sneak Attack

      Examples:
        | scene                                         | can    |
        | bright light                                  | can    |
        | the target has concealment                    | cannot |
        | shadowy light                                 | cannot |
        | shadowy light and the attacker has darkvision | can    |

    Scenario Outline: A rogue without the feat, who sees well enough
      Given the attacker has Sneak Attack
      And the target is flat-footed
      And the attacker has blindsight
      And <scene>
      When I attack
      Then a hit can be a Sneak Attack

      Examples:
        | scene                      |
        | the target has concealment |
        | shadowy light              |

    Scenario Outline: A master archer
      Given the attacker has Improved Precise Shot
      And a <kind> attack
      And the target has improved cover
      And the target has <veil>
      When I attack
      Then the AC modifier is <change>
      And the miss chance is <chance>

      Examples:
        | kind   | veil              | change | chance |
        | ranged | concealment       | 0      | 0      |
        | ranged | total concealment | 0      | 50     |
        | melee  | concealment       | +8     | 20     |

  Rule: Cover on a Grid
    Source: Combat II > Cover
    Also called: determining cover, grid map, battle map, corner to corner, corner rule, big creatures and cover
    In brief: At range, pick a corner of your square: cover if any line to the target's corners is blocked. Adjacent
    melee: cover if any line between the squares crosses a wall.

    For a ranged attack, pick one corner of your square, and trace a line to each corner of the target's. The target has
    cover if even one line crosses something that gives cover or blocks line of effect, or a creature's square. Melee
    against someone who is not adjacent works in the same way.

    In melee with an adjacent target, you pick no corner. It has cover if any line between the two squares crosses a
    wall, even a low one.

    A creature that fills several squares may attack in melee from any of them, and may be attacked in any of them.

    In a map, a slash starts a new row. A is the attacker, T the target, # a wall, o a low obstacle and c a creature.
    Every second diagonal counts as 10 feet. We take a line that only runs along a wall to be clear.

    @clause:grid.wall @group:cover
    Scenario: A wall crosses one of the lines
      Given a line crosses a wall or a line crosses a wall beside the attacker
      Then AC +4

    @clause:grid.creature @group:cover
    Scenario: A creature's square crosses one of the lines
      Given a line crosses a creature or a line crosses a creature beside the attacker
      Then AC +4

    @clause:grid.low @group:cover
    Scenario: A low obstacle crosses one of the lines
      Given a line crosses a low obstacle or a line crosses a low obstacle beside the attacker
      And the attacker's distance from the obstacle is at least the target's distance from the obstacle
      Then AC +4

    @clause:grid.adjacent @group:cover
    Scenario: Between neighbours, any line through a wall gives cover
      Given a melee attack
      And a line from some corner crosses a wall or a low wall
      And the target is within 5 feet
      Then AC +4

    Scenario Outline: What lies between shooter and target
      Given a ranged attack
      And the map is "<map>"
      When I attack
      Then the AC modifier is <change>

      Examples:
        | what                                 | map                     | change |
        | open ground                          | A....T                  | 0      |
        | a bystander                          | A..c.T                  | +4     |
        | a friend beside the shooter          | Ac...T                  | +4     |
        | a pillar                             | ....../A..#.T/......    | +4     |
        | a pillar beside the shooter          | ....../A#...T/......    | +4     |
        | a corridor's walls                   | ######/A....T/######    | 0      |
        | a pillar that the best corner clears | A....../......./...#..T | 0      |
        | a low wall near the target           | A..o.T                  | +4     |
        | a low wall midway                    | AoT                     | +4     |
        | a low wall near the shooter          | A.o..T                  | 0      |
        | a low wall 35 feet from the target   | A.......o......T        | 0      |
        | a corner, from the next square       | A#/.T                   | 0      |

    Scenario Outline: Round a corner in melee
      Given the weapon is a <weapon>
      And the map is "<map>"
      When I attack
      Then the AC modifier is <change>

      Examples:
        | weapon    | map     | change |
        | longsword | A#/.T   | +4     |
        | longsword | A./.T   | 0      |
        | glaive    | A#./..T | 0      |

    Scenario: Past 5 feet, a melee attacker picks its corner
      Given a melee attack 6 feet away
      And the weapon is a whip
      And a line from some corner crosses a wall or a low wall
      When I attack
      Then the AC modifier is 0

    Scenario: A wall across the room
      Given the map is "...#.../A..#..T/...#..."
      When I attack
      Then it is not allowed

    Scenario: Three diagonals are 20 feet
      Given the weapon is a dagger
      And the attacker has Far Shot
      And the map is "A.../..../..../...T"
      When I attack
      Then the attack modifier is -2
