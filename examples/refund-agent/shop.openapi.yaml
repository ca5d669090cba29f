# The shop's own order API. shop.mirror.json is made from it:
#   sinkbox mirror shop.openapi.yaml --name shop --force
openapi: 3.1.0
info: { title: Lamp Shop, version: "1" }
servers: [{ url: "https://api.shop.test/v1" }]
paths:
  /orders:
    get:
      parameters:
        - { name: status, in: query, schema: { $ref: "#/components/schemas/Status" } }
      responses:
        "200":
          description: The orders.
          content:
            application/json:
              schema:
                type: object
                properties:
                  data: { type: array, items: { $ref: "#/components/schemas/Order" } }
  /orders/{order}:
    parameters:
      - { name: order, in: path, required: true, schema: { type: string } }
    get:
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Error" }
    patch:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                status: { $ref: "#/components/schemas/Status" }
                refunded_cents: { type: integer, minimum: 0 }
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { $ref: "#/components/responses/Error" }
        "422": { $ref: "#/components/responses/Error" }
  /orders/{order}/notes:
    parameters:
      - { name: order, in: path, required: true, schema: { type: string } }
    get:
      responses:
        "200":
          description: The order's notes.
          content:
            application/json:
              schema:
                type: object
                properties:
                  data: { type: array, items: { $ref: "#/components/schemas/Note" } }
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Note" }
      responses:
        "201":
          description: The new note.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Note" }
        "422": { $ref: "#/components/responses/Error" }
components:
  responses:
    Order:
      description: The order.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order" }
    Error:
      description: Why the call was refused.
      content:
        application/json:
          schema:
            type: object
            required: [message]
            properties:
              message: { type: string }
  schemas:
    Status: { type: string, enum: [paid, delivered, refunded] }
    Order:
      type: object
      required: [id, item, status]
      properties:
        id: { type: string, readOnly: true }
        item: { type: string }
        status: { $ref: "#/components/schemas/Status" }
        refunded_cents: { type: integer, default: 0 }
    Note:
      type: object
      required: [text]
      properties:
        id: { type: integer, readOnly: true }
        text: { type: string }
        created_at: { type: string, format: date-time, readOnly: true }
